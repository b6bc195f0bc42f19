// Package awake keeps the computer and its display from sleeping. It does what the system allows, and never complains:
// a screen saver is no reason to stop a show.
package awake

import "context"

// Keep holds them on until release is called or the process ends. It does not wait.
func Keep() (release func()) {
	ctx, release := context.WithCancel(context.Background())
	go hold(ctx)
	return release
}
