// Package promises holds the test that keeps every exported name outside internal/ as docs/api.txt lists it.
// It has no code for the game to import.
package promises
