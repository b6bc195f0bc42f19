package soundtrack

import (
	"encoding/binary"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/sound"
	"supersimbros/game/internal/front/window/stage"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/rules/contest"
	"supersimbros/game/internal/rules/house"
	"supersimbros/game/internal/rules/identity"
	"supersimbros/game/internal/services/settings"
	"supersimbros/game/internal/services/voice"
)

// A desk notes what it is asked to play.
type desk struct {
	cues   []sound.Cue
	said   []sound.Speech
	tune   uint64
	heat   float64
	hushed bool
}

func (d *desk) Play(cue sound.Cue, _ float64)              { d.cues = append(d.cues, cue) }
func (d *desk) SetTune(number uint64)                      { d.tune = number }
func (d *desk) SetHeat(heat float64)                       { d.heat = heat }
func (d *desk) SetHushed(hushed bool)                      { d.hushed = hushed }
func (d *desk) Say(speech sound.Speech, _ float64, _ bool) { d.said = append(d.said, speech) }

// A studio is a game of nim between Up, with two seats, Alien and Casablanca, and a voice at a stand-in.
type studio struct {
	desk
	Props
	service  *servicetest.Speech
	warnings []string
}

func newStudio(t *testing.T) *studio {
	picks := []house.Pick{
		{Person: "Ana", Film: identity.Film{Title: "Up"}}, {Person: "Ben", Film: identity.Film{Title: "Up"}},
		{Person: "Cy", Film: identity.Film{Title: "Alien"}}, {Person: "Dee", Film: identity.Film{Title: "Casablanca"}},
	}
	s := &studio{service: servicetest.NewSpeech(t)}
	s.Props = Props{
		Mixer: &s.desk, Contest: scenetest.Contest(t, picks, contest.Options{Mode: contest.Nim}, 1), Work: ui.NewWork(t.Context()),
		Voice: voice.New(settings.VoiceOpenAI, s.service.Settings(), t.TempDir()),
		Warn:  func(text string) { s.warnings = append(s.warnings, text) },
	}
	return s
}

// wantSaid tells lines apart by their lengths, which is all that the stand-in gives them.
func (s *studio) wantSaid(t *testing.T, lines ...string) {
	t.Helper()
	var want []sound.Speech
	for _, line := range lines {
		speech, err := prepare(t.Context(), s.Voice, line)
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, *speech)
	}
	if !reflect.DeepEqual(s.said, want) {
		t.Errorf("the %d lines said are not %q", len(s.said), lines)
	}
}

func TestEveryFilmsLinesArePreparedAndOnlyTheTrueOnesSaid(t *testing.T) {
	s := newStudio(t)
	track := New(s.Props)
	s.Work.Settle()
	if asked := len(s.service.Requests("")); asked != 9 {
		t.Errorf("%d lines were prepared for three films", asked)
	}
	for _, m := range []stage.Moment{
		{Kind: stage.Introduction, Film: 0}, {Kind: stage.Introduction, Film: 0}, {Kind: stage.Introduction, Film: 1},
		{Kind: stage.Knockout, Film: 0}, {Kind: stage.Knockout, Film: 0}, {Kind: stage.Verdict, Film: 2},
		{Kind: stage.Knockout, Film: 1, Final: true}, {Kind: stage.Winner, Film: 2}, {Kind: stage.Winner, Film: 2, Again: true},
	} {
		track.Hear(m)
	}
	track.Proclaim(2)
	s.wantSaid(t, "Up!", "Alien!", "Up is out!", "Casablanca wins!")
}

func TestALateEntranceIsSaidOnlyWhileItsCardIsUp(t *testing.T) {
	s := newStudio(t)
	track := New(s.Props)
	track.Hear(stage.Moment{Kind: stage.Introduction, Film: 0})
	track.Hear(stage.Moment{Kind: stage.Introduction, Film: 1})
	s.Work.Settle()
	s.wantSaid(t, "Alien!")
}

func TestAVoiceThatFailsOrHangsChangesNothingElse(t *testing.T) {
	play := func(s *studio) *Soundtrack {
		track := New(s.Props)
		for kind := stage.Entrance; kind <= stage.Refusal; kind++ {
			track.Hear(stage.Moment{Kind: kind, Strength: 1})
		}
		return track
	}
	mute, refused, hung := newStudio(t), newStudio(t), newStudio(t)
	mute.Voice = nil
	refused.service.Break(servicetest.Refusing)
	hung.service.Break(servicetest.Hanging)
	play(mute)
	play(refused)
	play(hung).Stop()
	refused.Work.Settle()
	hung.Work.Settle()
	if !reflect.DeepEqual(refused.desk, mute.desk) || !reflect.DeepEqual(hung.desk, mute.desk) {
		t.Error("the rest of the sound differs")
	}
	if len(refused.warnings) != 1 || !strings.Contains(refused.warnings[0], "HTTP 503") || len(hung.warnings) > 0 {
		t.Errorf("the warnings are %q and %q", refused.warnings, hung.warnings)
	}
	if asked := len(refused.service.Requests("")); asked > atOnce {
		t.Errorf("a service that refuses was asked %d times", asked)
	}
}

func TestAWeeklyClubHearsEveryTuneBeforeAnyComesBack(t *testing.T) {
	for _, days := range []int{7, 14} {
		var tunes []uint64
		for week := range 5 {
			tunes = append(tunes, tuneOf(Props{Night: house.Date(20261217).AddDays(week * days)})%5)
		}
		if slices.Sort(tunes); len(slices.Compact(tunes)) < 5 {
			t.Errorf("every %d days, the tunes are %v", days, tunes)
		}
	}
}

func TestTheMusicFollowsTheTensionAndIsCutAtAMatchPoint(t *testing.T) {
	s := newStudio(t)
	s.Voice = nil
	track := New(s.Props)
	for i, step := range []struct {
		stage.Moment
		hushed bool
	}{
		{stage.Moment{Kind: stage.Blow, Tension: 0.2}, false},
		{stage.Moment{Kind: stage.MatchPoint, Tension: 0.8}, true},
		{stage.Moment{Kind: stage.Roll, Tension: 0.8}, true},
		{stage.Moment{Kind: stage.Blow, Tension: 0.9}, false},
		{stage.Moment{Kind: stage.MatchPoint, Tension: 0.9}, true},
		{stage.Moment{Kind: stage.Blow, Tension: 1, Final: true}, true},
	} {
		if track.Hear(step.Moment); s.hushed != step.hushed || s.heat != step.Tension {
			t.Errorf("step %d: hushed %t at heat %g", i, s.hushed, s.heat)
		}
	}
}

func TestWhatMomentsSoundLike(t *testing.T) {
	s := newStudio(t)
	s.Voice = nil
	for name, test := range map[string]struct {
		stage.Moment
		want []sound.Cue
	}{
		"a move":            {stage.Moment{Kind: stage.Blow, Strength: 0.9, Sound: sound.Slam}, []sound.Cue{sound.HeavyHit, sound.Slam}},
		"an entrance's own": {stage.Moment{Kind: stage.Entrance, Sound: sound.Boing}, []sound.Cue{sound.Boing}},
		"a narrow escape":   {stage.Moment{Kind: stage.Survival, Strength: 0.6}, []sound.Cue{sound.Gasp}},
		"an easy escape":    {stage.Moment{Kind: stage.Survival, Strength: 0.05}, nil},
		"the verdict":       {stage.Moment{Kind: stage.Verdict}, nil},
		"the last knockout": {stage.Moment{Kind: stage.Knockout, Final: true}, []sound.Cue{sound.Knockout, sound.FinalBlow, sound.Ovation}},
		"and its replay":    {stage.Moment{Kind: stage.Knockout, Final: true, Again: true}, []sound.Cue{sound.Knockout}},
	} {
		s.cues = nil
		if New(s.Props).Hear(test.Moment); !slices.Equal(s.cues, test.want) {
			t.Errorf("%s plays %v, want %v", name, s.cues, test.want)
		}
	}
}

// loudest returns the energy of the loudest half second after some moments, in decibels.
func loudest(t *testing.T, props Props, theme sound.Theme, moments ...stage.Moment) float64 {
	t.Helper()
	mixer := sound.NewMixer()
	props.Mixer, props.Voice = mixer, nil
	track := New(props)
	mixer.SetTheme(theme)
	for _, m := range moments {
		track.Hear(m)
	}
	samples := make([]float32, 2*sound.SampleRate)
	if err := binary.Read(mixer, binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	var energy, most float64
	for i, sample := range samples {
		energy += float64(sample * sample)
		if old := i - sound.SampleRate; old >= 0 {
			energy -= float64(samples[old] * samples[old])
		}
		most = max(most, energy)
	}
	return 10 * math.Log10(most/sound.SampleRate)
}

func TestTheLastBlowIsLouderThanAnyOtherCanBe(t *testing.T) {
	step := sound.Cue(1)
	if testing.Short() {
		step = 5
	}
	props := newStudio(t).Props
	last := loudest(t, props, sound.Silence, stage.Moment{Kind: stage.Knockout, Strength: 1, Final: true})
	for cue := sound.Slap; cue <= sound.Twinkle; cue += step {
		other := loudest(t, props, sound.Duel, stage.Moment{Kind: stage.Roll, Roll: 20, Strength: 1},
			stage.Moment{Kind: stage.Blow, Strength: 1, Sound: cue}, stage.Moment{Kind: stage.Knockout, Strength: 1})
		if other > last-2 {
			t.Errorf("a knockout on a 20 with cue %d is %.1f dB, and the last blow %.1f dB", cue, other, last)
		}
	}
}
