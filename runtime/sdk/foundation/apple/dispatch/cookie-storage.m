// Base's store of cookies has no lock, needs a notification daemon, and gives one site's cookies to
// any site whose name ends alike. The one in additions/url-session takes its place.
// REPLACES: NSHTTPCookieStorage.m
