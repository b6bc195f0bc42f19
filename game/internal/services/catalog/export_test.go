package catalog

import "net/http"

// SetTransport has later configurations reach Wikipedia through something other than the network.
func (c *Catalog) SetTransport(transport http.RoundTripper) { c.transport = transport }
