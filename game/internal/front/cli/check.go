package cli

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/services"
)

type serviceJSON struct {
	Service string         `json:"service"`
	State   services.State `json:"state"`
	Detail  string         `json:"detail"`
}

// check tries the services. One that is not set up is no failure: the game needs none.
func (s *session) check() error {
	reports := services.Check(s.ctx, s.connect().InForce())
	if err := s.ctx.Err(); err != nil {
		return err
	}
	var found []serviceJSON
	var broken []services.Service
	for _, report := range reports {
		if report.Service == services.Wikipedia && report.State == services.NotSetUp {
			report.Detail += " For one run, add --wikipedia."
		}
		found = append(found, serviceJSON{strings.ToLower(string(report.Service)), report.State, report.Detail})
		if report.State == services.Broken {
			broken = append(broken, report.Service)
		}
		if !s.JSON {
			s.say(map[services.State]style{services.Works: good, services.Broken: bad}[report.State], "%s", report)
		}
	}
	if !s.JSON {
		s.say(faint, "Settings: %s", s.store.Folders.Config)
	} else if err := s.printJSON(map[string][]serviceJSON{"services": found}); err != nil {
		return err
	}
	if len(broken) > 0 {
		return fmt.Errorf("%s failed the check", english.Listed(broken))
	}
	return nil
}
