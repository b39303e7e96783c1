// Base's operations run on threads of their own, lack much of a Mac's interface, and miss an end
// that is announced under the key "finished". Those in additions/operations take their place.
// REPLACES: NSOperation.m
