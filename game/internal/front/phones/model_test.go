package phones

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supersimbros/game/internal/evening"
)

// These tests play seeded random nights through the real routes, evening and files. model_night_test.go makes the
// commands, and model_rules_test.go checks what must always hold after each of them.

var (
	modelSteps = flag.Int("steps", 6000, "how many steps of random nights to play, in each of the two tests")
	firstNight = flag.Uint64("night", 1, "the seed of the first random night")
)

const (
	stepsANight = 150
	secretive   = 0 // the phone whose films differ between twins
)

// nights calls play with each seed, until the steps are used up or a few nights have failed.
func nights(t *testing.T, play func(t *testing.T, seed uint64) (steps int)) {
	steps := *modelSteps
	if testing.Short() {
		steps /= 20
	}
	for seed, failures := *firstNight, 0; steps > 0 && failures < 5; seed++ {
		played := stepsANight // also of a night that fails, or that -run or -failfast leaves out
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { played = play(t, seed) }) {
			failures++
		}
		steps -= played
	}
}

func TestNoNightCanBeBent(t *testing.T) {
	t.Parallel()
	nights(t, func(t *testing.T, seed uint64) int {
		n := newNight(t, seed)
		if seed%2 == 0 { // Half of the nights begin with a sealed pick for a friend who has no phone.
			n.send(order{remote, "options", `{"sealed":true}`})
			n.send(order{remote, "edit", object("name", oneOf(n, guestNames), "film", "Rocky")})
		}
		for range stepsANight {
			before := n.look()
			switch roll := n.chance.IntN(100); {
			case roll < 2:
				n.restart()
				n.checkRestart(before, n.look())
			case roll < 10:
				n.showSome()
			case roll < 16: // One phone's requests overlap, with each other and with another phone's.
				phone := n.chance.IntN(guestCount)
				n.atOnce(n.guestCommand(phone), n.guestCommand(phone), n.guestCommand(phone), n.guestCommand(n.chance.IntN(guestCount)))
			case roll < 19:
				n.atOnce(n.guestCommand(0), n.guestCommand(1), order{remote, "start", "{}"})
			case roll < 24:
				n.keyboard()
			default:
				o := n.anyCommand()
				n.noteYes(o, before)
				reply := n.send(o)
				n.checkCommand(o, reply, before, n.look())
			}
			n.checkAlways(n.look())
		}
		return stepsANight
	})
}

func (n *night) atOnce(orders ...order) {
	var sending sync.WaitGroup
	for _, o := range orders {
		n.log = append(n.log, "at once: "+o.String())
		sending.Go(func() { n.serve(o) })
	}
	sending.Wait()
	n.noteNames()
}

var hashes = regexp.MustCompile(`[0-9a-f]{64}`)

// Twin nights get the same commands, and their TVs show nothing. They differ in their secrets, and so in their
// winners, and under a seal in every film that one phone picks. The other phones must be sent the same bytes.
func TestTwinNightsLookTheSameToOtherPhones(t *testing.T) {
	t.Parallel()
	nights(t, func(t *testing.T, seed uint64) (steps int) {
		twins, sealed := [2]*night{newNight(t, seed), newNight(t, seed)}, seed%4 > 0
		for _, n := range twins {
			n.hidesFilms = sealed
			n.send(order{remote, "options", object("sealed", sealed)})
		}
		for ; steps < stepsANight; steps += 2 {
			var sent [2][]string
			for twin, n := range twins {
				n.chance = rand.New(rand.NewPCG(seed, uint64(steps)))
				sent[twin] = n.twinStep(sealed && twin == 1)
			}
			if slices.ContainsFunc(twins[:], (*night).secretIsOut) {
				break
			}
			if diff := cmp.Diff(sent[0], sent[1]); diff != "" {
				twins[1].fail("the twins differ:\n%s", diff)
			}
		}
		return steps + 2
	})
}

// twinStep takes one step, and returns all that the phones but one were sent, less the hashes of fresh secrets.
func (n *night) twinStep(swapsFilms bool) (sent []string) {
	o := n.anyCommand()
	switch roll := n.chance.IntN(100); {
	case roll < 2:
		n.restart()
	case roll < 5:
		n.runTimers()
	case roll < 20 || o.phone == secretive && (o.route == "pick" || o.route == "same"):
		film := oneOf(n, guestFilms)
		if swapsFilms {
			film = otherFilm[film]
		}
		n.send(order{secretive, "pick", object("film", film, "ask", n.chance.IntN(2) == 0)})
	case o.phone == secretive:
		n.send(o)
	default:
		sent = append(sent, n.send(o).String())
	}
	for phone := range remote + 1 {
		if phone != secretive {
			sent = append(sent, n.fetch(phone, "state"))
		}
	}
	sent = append(sent, n.fetch(remote, "season"))
	for i := range sent {
		sent[i] = hashes.ReplaceAllString(sent[i], "hash")
	}
	return sent
}

// secretIsOut reports whether the room may now know what the twins differ in.
func (n *night) secretIsOut() bool {
	now := n.Snapshot()
	handedOver := strings.Contains(now.Guest(phoneID(fmt.Sprint(secretive)).phone()).News, "gave the name")
	return handedOver || now.SealOpen || now.Phase == evening.Result || len(now.Past.Standing) > 0 ||
		n.Running() != nil && n.Running().Screening().Contest.Walkover()
}
