package cli

import (
	"errors"
	"strings"

	"supersimbros/game/internal/club"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
)

// withAdvice returns an error's message with the command line's way out. The packages below name no flags, since
// they also serve the window and the phones.
func withAdvice(err error) string {
	if refusals, ok := errors.AsType[house.Refusals](err); ok {
		return strings.Join(each(refusals, refusalWithAdvice), "\n")
	}
	if refusal, ok := errors.AsType[*house.Refusal](err); ok {
		return refusalWithAdvice(refusal)
	}
	if is[*club.UnshownError](err) {
		return err.Error() + " Use --replay to see it, or --undo to set it aside."
	}
	if bad, ok := errors.AsType[*contest.OptionError](err); ok {
		return map[contest.Option]string{contest.PilesOption: "--piles: ", contest.HumansOption: "--human: "}[bad.Option] + err.Error()
	}
	if errors.Is(err, launch.ErrNoDisplay) {
		return err.Error() + ": use --headless to decide in the terminal"
	}
	if errors.Is(err, launch.ErrNoWindow) {
		return err.Error() + ", or use --headless to decide in the terminal"
	}
	return err.Error() + clubAdvice(err)
}

func refusalWithAdvice(refusal *house.Refusal) string {
	switch {
	case refusal.Unsure():
		return refusal.Sentence() + " If that was another film of the name, give it its year in the lobby, " +
			"or use --force to overrule."
	case refusal.MayBeRemake():
		return refusal.Sentence() + " If this is another film of the name, add its year in brackets, " +
			"or use --force to overrule."
	}
	return refusal.Sentence() + " Use --force to overrule."
}
