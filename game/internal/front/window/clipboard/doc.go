// Package clipboard moves text to and from the system's clipboard. On macOS and Linux that runs a program, so
// call it off the loop. Its errors are sentences for the screen.
package clipboard
