// Points, sizes and rectangles are written as on a Mac, and lose no digits. Base reads both forms.
// EXTENDS: NSGeometry.m
// REPLACES: NSStringFromPoint NSStringFromSize NSStringFromRect

NSString *NSStringFromPoint(NSPoint point) {
  return [NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y];
}

NSString *NSStringFromSize(NSSize size) {
  return NSStringFromPoint(NSMakePoint(size.width, size.height));
}

NSString *NSStringFromRect(NSRect rect) {
  return [NSString
      stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}
