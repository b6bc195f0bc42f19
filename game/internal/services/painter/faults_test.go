package painter

import (
	"image/color"
	"testing"
	"time"

	"supersimbros/game/internal/dev/servicetest"
	"supersimbros/game/internal/services/settings"
)

func TestAFailingPainterSaysWhyAndNothingElseIsBought(t *testing.T) {
	for fault, reason := range map[servicetest.Fault]string{
		servicetest.Slow: "in time", servicetest.Hanging: "in time", servicetest.Refusing: "HTTP 503",
		servicetest.Truncated: "cut short", servicetest.Huge: "limit of 35 MB",
		servicetest.Garbled: "cannot be read", servicetest.NotImage: "not a JPEG",
	} {
		for _, painter := range []settings.Painter{settings.PainterAuto, settings.PainterOpenAI} {
			t.Run(string(fault)+" "+string(painter), func(t *testing.T) {
				s := newStudio(t, painter)
				p, server, mayBuy := s.restart(), s.Fooocus.Server, 0
				if painter == settings.PainterOpenAI {
					server, mayBuy = s.OpenAI.Server, 1
				}
				if reason == "in time" {
					const brief = 10 * time.Millisecond
					p.patience.prompt, p.patience.request, p.patience.openAI = brief, brief, brief
				}
				server.Break(fault)
				s.fails(p, reason)
				if bought := len(s.OpenAI.Requests(servicetest.ImagePath)); bought > mayBuy {
					t.Errorf("%d images were ordered from OpenAI", bought)
				}
			})
		}
	}
}

func TestAFooocusJobThatBringsNoImageSaysWhy(t *testing.T) {
	for fate, reason := range map[servicetest.Fate]string{
		servicetest.Failed: "job failed", servicetest.Stopped: "stopped", servicetest.QueueFull: "queue is full",
		servicetest.Waiting: "never left the queue", servicetest.Running: "stuck at 50%", servicetest.Filtered: "came back black",
	} {
		t.Run(string(fate), func(t *testing.T) {
			s := newStudio(t, settings.PainterFooocus)
			s.Fooocus.Decide(fate)
			p := s.restart()
			if fate == servicetest.Waiting || fate == servicetest.Running {
				p.patience.standstill = 50 * time.Millisecond
			}
			s.fails(p, reason)
			if _, kept := p.Kept(tonight); kept {
				t.Error("the night has a backdrop")
			}
			if len(s.Fooocus.Requests("/v1/generation/stop")) > 0 {
				t.Error("a job was stopped, which could have been anyone's")
			}
		})
	}
}

func TestASlowPaintingIsAwaitedWhileItGetsOn(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.Fooocus.Decide(servicetest.Crawling)
	p := s.restart()
	p.patience.standstill = 20 * p.patience.poll // and the job takes 100 polls
	s.paints(p, s.Fooocus.Backdrop)
}

func TestAnOlderServerMaySayRunning(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.Fooocus.Script(servicetest.JobPath, servicetest.Reply{Body: `{"job_id":"1","job_stage":"RUNNING","job_progress":20}`})
	s.paints(s.restart(), s.Fooocus.Backdrop)
}

func TestABlackPaintingInTheCacheIsPaintedOverButADarkOneStands(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	p, dark := s.restart(), color.RGBA{4, 6, 20, 255}
	for kept, want := range map[color.RGBA]color.RGBA{{A: 255}: s.Fooocus.Backdrop, dark: dark} {
		if err := p.gallery.hang(tonight, s.request.Films[0].Film, servicetest.PNG(kept, 16, 9)); err != nil {
			t.Fatal(err)
		}
		s.paints(p, want)
	}
}

func TestFooocusMayAnswerAtOnceWithNothing(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.Fooocus.Script(servicetest.OrderPath,
		servicetest.Reply{Body: `[]`}, servicetest.Reply{Body: `[{"base64":null,"finish_reason":"QUEUE_IS_FULL"}]`})
	s.fails(s.restart(), "no image")
	s.fails(s.restart(), "queue is full")
}

func TestBareBase64IsShownDespiteAFailedPoll(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.Fooocus.Decide(servicetest.PaintedBare)
	s.Fooocus.Script(servicetest.JobPath, servicetest.Reply{Status: 502})
	s.paints(s.restart(), s.Fooocus.Backdrop)
}

func TestAWrongFooocusKeyIsNamed(t *testing.T) {
	s := newStudio(t, settings.PainterFooocus)
	s.settings.Fooocus.Key = settings.NewSecret("stand-in-wrong")
	s.fails(s.restart(), "FOOOCUS_API_KEY")
}
