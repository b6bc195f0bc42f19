package cli

import (
	"cmp"
	"fmt"
	"net"
	"runtime"
	"strconv"
	"strings"

	"supersimbros/game/internal/base/qr"
	"supersimbros/game/internal/club"
	"supersimbros/game/internal/evening"
	"supersimbros/game/internal/front/launch"
	"supersimbros/game/internal/rules/invalid"
	"supersimbros/game/internal/tell/wording"
)

// checkListen refuses an address that could never be listened at.
func (l *commandLine) checkListen() error {
	_, port, err := net.SplitHostPort(l.Listen.text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil && l.Listen.given {
		return invalid.Errorf("--listen takes HOST:PORT, as in 192.168.1.20:7420, and not %q. Port 0 takes a free one.", l.Listen.text)
	}
	return nil
}

// serveRoom runs an evening whose only front end is the phones, until it is stopped. Picks on the command line are
// its first rows.
func (s *session) serveRoom() error {
	config, err := s.eveningConfig()
	if err != nil {
		return err
	}
	var screened sitting
	news := make(chan struct{}, 1)
	config.NoScreen = true
	config.Shown = func(show club.Screening) {
		screened.add(show)
		select {
		case news <- struct{}{}:
		default: // The earlier news has yet to be read, and this will be read with it.
		}
	}
	options, closeBoth, err := s.launch(config)
	if err != nil {
		return err
	}
	options.Evening.Load()
	err = options.Room.Open()
	if err == nil {
		s.drawCode(options.Room.Status())
		err = s.narrate(options.Evening, &screened, news)
	}
	closeBoth()
	if err != nil || !s.JSON {
		return err
	}
	return s.printResults(nil, screened.shown)
}

// drawCode draws the room's code for a person at a terminal. A script has the two lines that Open wrote.
func (s *session) drawCode(room launch.RoomStatus) {
	code, err := qr.Encode(room.Address)
	if err != nil || !isTerminal(s.env.Stderr, s.env.Getenv) {
		return
	}
	const whiteOnBlack style = "97;40"
	lines := code.Lines()
	for i, line := range lines {
		lines[i] = paletteFor(s.env.Stderr, s.env.Getenv).paint(whiteOnBlack, line)
	}
	advice := "Scan this on the same Wi-Fi. The Host address makes a phone the remote. Ctrl+C ends the night.\n" +
		"If nobody gets in:\n- " + strings.Join(wording.ConnectingAdvice(runtime.GOOS), "\n- ")
	if room.Loopback {
		advice = wording.NoNetwork + " Ctrl+C ends the night."
	}
	s.noticing.Lock()
	defer s.noticing.Unlock()
	fmt.Fprintf(s.env.Stderr, "\n%s\n\n%s\n", strings.Join(lines, "\n"), advice)
}

// narrate prints the evening's warnings, and its results unless they are to be one JSON object, until the end.
func (s *session) narrate(tonight *evening.Evening, screened *sitting, news <-chan struct{}) error {
	warned := 0
	for {
		now := tonight.Snapshot()
		for ; warned < len(now.Warnings); warned++ {
			s.notice(now.Warnings[warned])
		}
		stopped := false
		select {
		case <-now.Changed():
		case <-news:
		case <-s.ctx.Done():
			stopped = true
		}
		if err := s.printNews(screened); err != nil || stopped {
			return err
		}
	}
}

func (s *session) printNews(screened *sitting) error {
	if s.JSON {
		return nil
	}
	screened.Lock()
	shown := screened.shown
	screened.shown = nil
	screened.Unlock()
	if len(shown) == 0 {
		return nil
	}
	err := s.printShown(shown...)
	s.blankLine()
	return cmp.Or(err, s.flush())
}
