package paint

// Yield is called every few rows of a fill. See art.SetYield.
var Yield = func() {}
