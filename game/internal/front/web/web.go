// Package web is the front end in a browser: the site's static files, and what turns a visitor's order into an evening.
// The evening is always practice, and keeps nothing. game/wasm/show hands it to the window's scenes.
package web

import (
	"cmp"
	"context"
	"time"

	"supersimbros/game/internal/base/english"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/club/lists"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/draw"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/services"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/settings"
)

// An Order is what the page asks to be shown: the contest of a link, or else a new one of some picks.
type Order struct {
	Link    string       `json:"link"`
	Picks   string       `json:"picks"` // as typed or pasted; with none, the demo's
	Mode    contest.Mode `json:"mode"`
	Posters bool         `json:"posters"` // titles may be sent to Wikipedia
	Calm    bool         `json:"calm"`
	Touch   bool         `json:"touch"`
}

// Prepare returns what the window needs to show an order. Once the winner has been shown, shown gets the contest's
// link, from its # on. An error is a sentence for the visitor. It waits for Wikipedia, if that may be asked.
func Prepare(ctx context.Context, order Order, store *settings.Store, shown func(link string)) (launch.Options, error) {
	chosen, _ := store.Load() // Even after an error it returns settings that can be used.
	chosen.Wikipedia.Enabled = order.Posters
	options := launch.Options{
		Store: store, Settings: chosen, Services: services.New(chosen, store.Folders.Cache, false), Now: time.Now,
		Windowed: true, Speed: 1, Calm: order.Calm, Touch: order.Touch, Notice: func(string) {},
	}
	config := evening.Config{
		Club: club.New(store.Folders.History, time.Now), Catalog: options.Services.Catalog,
		Options: &contest.Options{Mode: order.Mode}, Practice: true, NoDraft: true,
		Shown: func(screening club.Screening) { shown(screening.Receipt().Link("")) },
	}
	var err error
	if options.Start = order.Link == ""; options.Start {
		config.Given, options.Warnings, err = readPicks(ctx, order.Picks, options.Services.Catalog)
	} else {
		options.Watch, err = readLink(order.Link)
	}
	if err != nil {
		return launch.Options{}, err
	}
	options.Evening = evening.New(ctx, config)
	return options, nil
}

// readLink leaves out the slow check of the shares, which the page has made before it offers a replay.
func readLink(link string) (*club.Screening, error) {
	var verified draw.Verified
	receipt, err := draw.ReadLink(link)
	if err == nil {
		verified, err = draw.Replay(receipt)
	}
	if err != nil {
		return nil, invalid.Errorf("That link cannot be played: %s.", english.Clause(err))
	}
	return new(club.FromReceipt(receipt, verified)), nil
}

// readPicks reads a list as --picks does, and looks its films up. The notices say what was left out or could not be had.
func readPicks(ctx context.Context, text string, films *catalog.Catalog) (matches catalog.Matches, notices []string, err error) {
	picks := house.Demo()
	if identity.CleanText(text) != "" {
		reading, err := lists.Typed("the picks", text).Read(lists.Options{Catalog: films.Existing(ctx)})
		if err == nil {
			err = reading.Check()
		}
		if err != nil {
			return matches, nil, err
		}
		picks, notices = reading.Picks(), reading.Notices
	}
	if matches.Picks = picks; len(picks) <= house.MaxPicks { // Merge refuses more, so they are not worth a request.
		matches = films.MatchAll(ctx, picks)
	}
	if matches.Problem != "" {
		notices = append(notices, matches.Problem)
	}
	_, err = house.Merge(matches.Picks)
	return matches, notices, cmp.Or(untitled(matches.Picks), err)
}

func untitled(picks []house.Pick) error {
	for _, pick := range picks {
		if pick.Film.Title == "" {
			return invalid.Errorf("The link to %s does not give the film’s title. Type that in its place.", pick.Film.Label())
		}
	}
	return nil
}
