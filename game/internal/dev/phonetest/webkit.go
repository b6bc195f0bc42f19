package phonetest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"supersimbros/game/internal/dev/desktest"
)

// A webKitTab is a WebDriver session of WebKitGTK's MiniBrowser, which has Safari's engine. The protocol is
// https://www.w3.org/TR/webdriver2/.
type webKitTab struct {
	session string
	desk    *desktest.Desk
}

// watchForErrors collects what a page throws from now on, since WebDriver gives no console.
const watchForErrors = `(window.thrown = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((kind) =>
	addEventListener(kind, (event) => thrown.push(String(event.message ?? event.reason ?? event.violatedDirective)))), "")`

// ScanInWebKit opens an address on 127.0.0.1 on a new phone, which is a browser of its own under Xvfb. An exception or
// a breach of the content policy fails the test.
func ScanInWebKit(t testing.TB, address string) *Phone {
	t.Helper()
	desktest.Need(t, "WebKitWebDriver")
	p := &Phone{t: t}
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	p.check(err)
	port := free.Addr().(*net.TCPAddr).Port
	p.check(free.Close())

	desk := desktest.New(t, image.Pt(2*width, 2*height))
	driver := desk.Command("WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	driver.Env = append(driver.Env, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	desktest.Start(t, driver)
	root := webKitTab{fmt.Sprintf("http://127.0.0.1:%d", port), desk}
	desktest.Await(t, "WebKitWebDriver", func() bool { return root.call(http.MethodGet, "/status", "", nil) == nil })

	// With the laptop as its proxy, the browser needs no lookup of the laptop's name, and can reach nothing else.
	laptop, err := url.Parse(address)
	p.check(err)
	var session struct{ SessionID string }
	p.check(root.call(http.MethodPost, "/session",
		`{"capabilities": {"alwaysMatch": {"proxy": {"proxyType": "manual", "httpProxy": `+quoted(laptop.Host)+`}}}}`, &session))
	tab := webKitTab{root.session + "/session/" + session.SessionID, desk}
	p.tab = tab
	p.check(tab.call(http.MethodPost, "/window/rect", fmt.Sprintf(`{"width": %d, "height": %d}`, width, height+40), nil))
	p.check(tab.call(http.MethodPost, "/url", Object("url", byName(address)), nil))
	_, err = tab.evaluate(watchForErrors)
	p.check(err)
	return p
}

// call sends one command, and reads the value of its answer into result unless that is nil.
func (w webKitTab) call(method, route, body string, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), desktest.Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, w.session+route, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("WebKit answered %s with %s", route, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w webKitTab) evaluate(expression string) (value string, err error) {
	script := `if (window.thrown?.length) throw new Error("the page threw " + thrown); return ` + expression
	err = w.call(http.MethodPost, "/execute/sync", `{"args": [], "script": `+quoted(script)+`}`, &value)
	return value, err
}

func (w webKitTab) tap(x, y float64) error {
	return w.call(http.MethodPost, "/actions", fmt.Sprintf(`{"actions": [{"type": "pointer", "id": "finger", "actions": [
		{"type": "pointerMove", "x": %d, "y": %d}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}]}`,
		int(x), int(y)), nil)
}

func (w webKitTab) press(keys string) error {
	const enter = "\uE007"
	var field map[string]string // one entry, whose value names the element
	err := w.call(http.MethodGet, "/element/active", "", &field)
	for _, id := range field {
		err = w.call(http.MethodPost, "/element/"+id+"/value", Object("text", strings.ReplaceAll(keys, "\n", enter)), nil)
	}
	return err
}

func (w webKitTab) reload() error {
	if err := w.call(http.MethodPost, "/refresh", "{}", nil); err != nil {
		return err
	}
	_, err := w.evaluate(watchForErrors)
	return err
}

// screenshot takes the whole display, since the driver's own command can hang.
func (w webKitTab) screenshot() ([]byte, error) {
	var picture bytes.Buffer
	err := png.Encode(&picture, w.desk.Screen())
	return picture.Bytes(), err
}
