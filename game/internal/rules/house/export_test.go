package house

import "supersimbros/game/internal/rules/identity"

// Near is near, for the tests that measure its errors.
func (s *Shelf) Near(typed identity.Typed) []Viewing { return s.near(typed) }
