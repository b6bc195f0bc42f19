package winner

import (
	"fmt"
	"strings"

	"supersimbros/game/internal/catalog"
	"supersimbros/game/internal/night"
	"supersimbros/game/internal/phrase"
	"supersimbros/game/internal/wording"
)

func (s *Scene) entry() night.Entry { return s.props.Screening.Contest.Films[s.order[0]] }

func (s *Scene) heading() string {
	switch {
	case s.props.Screening.Undone:
		return "Won, and then undone"
	case !s.props.Tonight:
		return "The winner on " + s.props.Screening.Night.Spoken(night.Tonight(s.props.Now()))
	}
	return "Tonight we watch"
}

func (s *Scene) facts() string {
	var facts []string
	if year := s.entry().Year; year != 0 {
		facts = append(facts, fmt.Sprint(year))
	}
	if runtime := s.props.Details().Runtime; runtime > 0 {
		facts = append(facts, wording.Runtime(int(runtime.Minutes())))
		if s.props.Tonight {
			facts = append(facts, "ends at "+s.props.Now().Add(runtime).Format("15:04"))
		}
	}
	return strings.Join(facts, " · ")
}

func (s *Scene) backers() string {
	entry, show := s.entry(), s.props.Screening
	var sentences []string
	switch {
	case show.Contest.Walkover() && entry.Picks > 1:
		return "Everyone picked it, so there is no contest and nobody sits out."
	case show.Contest.Walkover():
		sentences = append(sentences, "The only pick wins without a contest.")
	case len(entry.Backers) > 0:
		sentences = append(sentences, "Picked by "+phrase.Listed(entry.Backers)+".")
	}
	sitOut := show.SitOut(s.order[0])
	switch {
	case !s.props.Tonight || len(sitOut) == 0:
	case len(sitOut) == 1:
		sentences = append(sentences, string(sitOut[0])+" sits out next time.")
	default:
		sentences = append(sentences, "They sit out next time.")
	}
	return strings.Join(sentences, " ")
}

func (s *Scene) streaming() string {
	services := s.props.Details().Streaming
	if len(services) == 0 {
		return ""
	}
	return "Streaming on " + strings.Join(services[:min(len(services), 3)], ", ")
}

func (s *Scene) credits() string {
	const tmdb = "Film data from TMDB."
	switch details := s.props.Details(); {
	case len(details.Streaming) > 0:
		return tmdb + " " + catalog.JustWatchCredit
	case details.Runtime > 0:
		return tmdb
	}
	return ""
}
