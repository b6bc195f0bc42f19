//go:build !js

package yield

import "context"

// Context returns ctx as it is.
func Context(ctx context.Context) context.Context { return ctx }
