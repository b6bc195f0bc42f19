package preferences

import (
	"os"
	"slices"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/scenetest"
	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/front/window/ui"
	"supersimbros/game/internal/services/catalog"
	"supersimbros/game/internal/services/settings"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// A desk is the screen on a real store, with stand-ins for the services.
type desk struct {
	*scenetest.Bench
	t       *testing.T
	servers servicetest.All
	env     map[string]string
	store   *settings.Store
	scene   *Scene
	told    settings.Settings // by Saved
}

func newDesk(t *testing.T) *desk {
	d := &desk{Bench: scenetest.New(t), t: t, servers: servicetest.NewAll(t)}
	d.servers.TMDB.Add(servicetest.Film{ID: 200, Title: "Alienist Abroad"})
	reach := d.servers.Settings()
	d.env = map[string]string{
		"SUPERSIMBROS_HOME": t.TempDir(), "TMDB_BASE_URL": reach.TMDB.BaseURL, "TMDB_IMAGE_URL": reach.TMDB.ImageURL,
		"OPENAI_BASE_URL": reach.OpenAI.BaseURL, "WIKIPEDIA_API_URL": reach.Wikipedia.APIURL,
		"WIKIDATA_API_URL": reach.Wikipedia.DataURL,
	}
	d.store = settings.NewStore(func(name string) string { return d.env[name] })
	t.Cleanup(d.Work.Flush)
	return d
}

// open opens the screen and turns to TMDB's page.
func (d *desk) open(offline bool) *desk {
	d.openFirstPage(offline).press(ui.PageDown)
	return d
}

func (d *desk) openFirstPage(offline bool) *desk {
	d.scene = New(Props{
		Work: d.Work, Play: d.Play, Notice: func(string) {}, Store: d.store, Settings: d.stored(), Offline: offline,
		Saved: func(saved settings.Settings) { d.told = saved },
	})
	d.Work.Settle()
	return d
}

func (d *desk) stored() settings.Settings {
	stored, _ := d.store.Load()
	return stored
}

func (d *desk) press(actions ...ui.Action) { d.Press(d.scene, actions...) }
func (d *desk) paste(text string)          { d.Send(d.scene, ui.Event{Action: ui.Paste, Text: text}) }
func (d *desk) click(at ui.Point)          { d.Send(d.scene, ui.Event{Action: ui.Click, At: at}) }
func (d *desk) left() bool                 { return d.scene.Done() }

// hurry sends events with no time between them for any test or save.
func (d *desk) hurry(text string, actions ...ui.Action) {
	for _, action := range actions {
		d.scene.Handle(ui.Event{Action: action, Text: text})
	}
}

// sees checks that the screen is legible, says some things, and shows no key.
func (d *desk) sees(name string, parts ...string) {
	d.t.Helper()
	d.Audit("preferences-"+name, d.scene)
	all := strings.Join(d.Texts(d.scene), "\n")
	for _, part := range parts {
		if !strings.Contains(all, part) {
			d.t.Errorf("%q is not in\n%s", part, all)
		}
	}
	for _, key := range []string{servicetest.TMDBKey, servicetest.OpenAIKey, servicetest.FooocusKey, "wrong-key"} {
		if strings.Contains(all, key) {
			d.t.Errorf("a key is shown in\n%s", all)
		}
	}
}

func (d *desk) hasTMDBKey(want string) {
	d.t.Helper()
	if got := d.stored().TMDB.Key.Reveal(); got != want {
		d.t.Errorf("the saved key is %q, want %q", got, want)
	}
}

func TestAKeyIsPastedTestedSavedAndRemoved(t *testing.T) {
	d := newDesk(t).open(false)
	d.sees("first", "themoviedb.org/settings/api", catalog.TMDBCredit, "JustWatch", "Drew Edgette", "sniffnoy")
	d.paste(" " + servicetest.TMDBKey + "\n")
	d.sees("pasted", "•••", "not saved")
	d.hurry("", ui.Confirm)
	if !d.Shows(d.scene, "Asking TMDB") {
		t.Error("nothing says that a test is under way")
	}
	d.Work.Settle()
	if d.told != d.stored() {
		t.Error("Saved was not given what is stored")
	}
	d.hasTMDBKey(servicetest.TMDBKey)
	d.sees("works", "Saved. Works", "A key is saved")

	d.press(ui.Next, ui.Confirm, ui.Confirm)
	d.hasTMDBKey(servicetest.TMDBKey)
	d.press(ui.Confirm, ui.Left, ui.Confirm)
	d.hasTMDBKey("")
	d.sees("removed", "Removed.", "Paste your key here")
	d.press(ui.Back)
	if !d.left() {
		t.Error("Esc did not leave")
	}
}

func TestAKeyThatFailsReplacesOneThatWorksOnlyOnRequest(t *testing.T) {
	d := newDesk(t).open(false)
	d.paste(servicetest.TMDBKey)
	d.press(ui.Confirm)
	d.paste("another")
	d.paste("wrong-key")
	d.press(ui.Confirm, ui.Confirm)
	d.sees("rejected", "Not saved. Does not work", "Save anyway")
	d.hasTMDBKey(servicetest.TMDBKey)
	d.click(d.scene.box(stop{button, 1}).Centre())
	d.hasTMDBKey("wrong-key")
}

func TestLeavingWaitsForTheTestAndStaysIfItFails(t *testing.T) {
	for key, saved := range map[string]string{servicetest.TMDBKey: servicetest.TMDBKey, "wrong-key": ""} {
		d := newDesk(t).open(false)
		d.hurry(key, ui.Paste, ui.Confirm, ui.PageDown, ui.Back)
		if d.left() {
			t.Fatal("it left before the key was saved")
		}
		d.Work.Settle()
		d.hasTMDBKey(saved)
		if left := d.left(); left != (saved != "") || !left && !d.Shows(d.scene, "Does not work") {
			t.Errorf("%s: left is %t, with %q", key, left, d.Texts(d.scene))
		}
	}
}

func TestLeavingAsksAboutWhatIsNotSaved(t *testing.T) {
	for moves, want := range []struct {
		key  string
		left bool
	}{{servicetest.TMDBKey, true}, {"", true}, {"", false}} {
		d := newDesk(t).open(false)
		d.hurry(servicetest.TMDBKey, ui.Paste, ui.Confirm, ui.Back, ui.Back)
		d.sees("leaving", "for TMDB has not been saved")
		d.press(append(slices.Repeat([]ui.Action{ui.Right}, moves), ui.Confirm)...)
		d.hasTMDBKey(want.key)
		if d.left() != want.left {
			t.Errorf("choice %d: left should be %t", moves, want.left)
		}
	}
}

func TestOfflineNothingIsTested(t *testing.T) {
	d := newDesk(t).open(true)
	d.sees("offline", "nothing is tested")
	d.paste(servicetest.TMDBKey)
	d.press(ui.Confirm, ui.Confirm)
	d.hasTMDBKey(servicetest.TMDBKey)
	if asked := d.servers.TMDB.API.Requests("/"); len(asked) > 0 {
		t.Errorf("TMDB was asked %v", asked)
	}
}

func TestBothPaintersAreSetUpOnOnePage(t *testing.T) {
	d := newDesk(t).open(false)
	d.press(ui.PageDown)
	d.sees("painter", "Choose Fooocus or OpenAI")
	d.press(ui.Right, ui.Right)
	d.paste(servicetest.OpenAIKey)
	d.press(ui.Down)
	d.paste("gpt-4")
	d.press(ui.Confirm)
	d.sees("openai", "Does not work")
	d.press(ui.Command+'a', ui.Erase, ui.Confirm)
	d.click(d.scene.box(stop{dial, 0}).At(0.3, 0.5))
	d.paste(strings.TrimPrefix(d.servers.Fooocus.URL, "http://"))
	d.press(ui.Down)
	d.paste(servicetest.FooocusKey)
	d.press(ui.Confirm)
	d.sees("fooocus", "Saved. Works", d.servers.Fooocus.URL)
	if got, want := d.stored(), d.servers.Settings(); got.OpenAI != want.OpenAI || got.Fooocus != want.Fooocus {
		t.Errorf("saved %+v, want %+v", got, want)
	}
	d.click(d.scene.box(stop{dial, 0}).At(0.1, 0.5))
	d.sees("automatic", "Fooocus paints each night", d.servers.Fooocus.URL)
	d.press(ui.PageDown)
	d.sees("after-painter", "How the night goes")
}

func TestAKeyLeftUnderAnotherPainterIsNotLost(t *testing.T) {
	d := newDesk(t).open(true)
	d.press(ui.PageDown, ui.Right, ui.Right)
	d.paste(servicetest.OpenAIKey)
	d.press(ui.Up, ui.Right)
	d.sees("painter-unsaved", "not saved", "draws its own landscapes")
	d.press(ui.Back, ui.Confirm)
	if got := d.stored(); got.OpenAI.Key.Reveal() != servicetest.OpenAIKey || got.Painter != settings.PainterNone || !d.left() {
		t.Errorf("saved %+v", got)
	}
}

func TestChoicesAreSavedAsTheyChange(t *testing.T) {
	d := newDesk(t).openFirstPage(false)
	d.press(ui.PageUp)
	d.scene.SetSound(50, true)
	d.sees("sound", "50%", "The sound is off")
	d.hurry("", ui.Left, ui.Left, ui.Down, ui.Right, ui.Right)
	d.Work.Settle()
	d.sees("voice", "so this computer speaks")
	d.press(ui.PageUp)
	d.hurry("", ui.Confirm, ui.Down, ui.Confirm)
	d.Work.Settle()
	d.sees("show", "same Wi-Fi")
	d.press(ui.PageUp, ui.Right, ui.Right)
	want := settings.Window{Volume: 30, Calm: true, Voice: settings.VoiceOpenAI}
	if got := d.stored(); got.Painter != settings.PainterOpenAI || got.Window != want || !got.Phones.Enabled {
		t.Errorf("saved %+v", got)
	}
	d.click(d.scene.box(stop{dial, 0}).At(0.9, 0.5))
	d.press(ui.PageDown, ui.PageDown)
	d.click(d.scene.box(stop{dial, 0}).At(0.99, 0.5))
	if d.told.Painter != settings.PainterNone || d.told.Window.Volume != 100 {
		t.Errorf("saved %+v", d.told)
	}
}

func TestWikipediaIsTurnedOnWithOneKeyAndAskedOnlyToBeTested(t *testing.T) {
	d := newDesk(t).openFirstPage(false)
	d.sees("wikipedia-off", "Film titles go to Wikipedia", catalog.WikipediaCredit)
	d.paste(servicetest.TMDBKey) // on the wrong page
	d.press(ui.Confirm, ui.Down)
	d.Type(d.scene, "ana")
	d.press(ui.Confirm)
	d.sees("wikipedia-contact", "the contact must be an email address")
	d.Type(d.scene, "@example.org")
	d.press(ui.Confirm)
	if got := d.told.Wikipedia; !got.Enabled || !got.Offered || got.Contact != "ana@example.org" || len(d.servers.Wikimedia.Asked()) > 0 {
		t.Errorf("saved %+v, and asked %v", got, d.servers.Wikimedia.Asked())
	}
	d.press(ui.Down, ui.Confirm)
	d.sees("wikipedia-works", "Wikipedia and Wikidata both answer")
}

func TestTheCountryIsCheckedAndTidied(t *testing.T) {
	d := newDesk(t).open(false)
	d.press(ui.Down)
	d.Type(d.scene, "England")
	d.press(ui.Confirm)
	d.sees("country", "the country must be")
	d.press(ui.Command + 'a')
	d.Type(d.scene, "gb")
	d.press(ui.Confirm, ui.Back)
	if d.stored().Country != "GB" || !d.left() {
		t.Errorf("the country is %q", d.stored().Country)
	}
}

func TestAnOverriddenKeySaysSoAndCannotBeChanged(t *testing.T) {
	d := newDesk(t)
	d.env["TMDB_API_KEY"] = servicetest.TMDBKey
	d.open(false).click(rowBox(0).At(0.95, 0.5))
	d.paste("wrong-key")
	d.press(ui.Confirm)
	d.sees("overridden", "The variable TMDB_API_KEY sets this", "Works")
}

func TestAFailedSaveKeepsTheKeyAndTheScreen(t *testing.T) {
	d := newDesk(t).open(true)
	if err := os.WriteFile(d.store.Folders.Config, []byte("= ="), 0o600); err != nil {
		t.Fatal(err)
	}
	d.paste(servicetest.TMDBKey)
	d.press(ui.PageDown, ui.Right)
	d.sees("choice-unsaved", "not valid TOML", "No painter is set up")
	d.press(ui.Back, ui.Confirm)
	d.sees("unsaved", "not valid TOML", "•••")
	if d.left() {
		t.Error("it left with the key unsaved")
	}
}

func TestRandomUseNeverPanicsOrDamagesTheFile(t *testing.T) {
	texts := []string{"gb", servicetest.TMDBKey, "a\nb", `"=[`}
	for seed, offline := range []bool{true, false} {
		monkey, d := scenetest.NewMonkey(uint64(seed), nil, texts...), newDesk(t)
		if !offline {
			d.env["FOOOCUS_URL"] = d.servers.Fooocus.URL // a random address must never be tried
		}
		d.open(offline)
		for step := range scenetest.Size(2500, 500) {
			d.scene.Handle(monkey.Event())
			if monkey.OneIn(4) {
				d.Work.Settle()
			}
			d.scene.Tick()
			d.scene.Typing()
			if step%20 == 0 {
				d.Texts(d.scene)
			}
		}
		d.Work.Settle()
		if stored, err := d.store.Load(); err != nil || stored != d.told {
			t.Errorf("offline %t: stored %+v, %v; Saved was given %+v", offline, stored, err, d.told)
		}
	}
}
