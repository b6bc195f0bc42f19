// Package yield lets long work share a browser's one thread with the picture and the sound. Go preempts no goroutine
// there, so the work has to step aside by itself. On a desktop the package does nothing.
package yield
