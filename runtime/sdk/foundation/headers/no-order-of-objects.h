// apple/no-order-of-objects.m takes this method away.

// REMOVES: -[NSObject compare:]
