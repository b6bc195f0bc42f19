// Package httpclient is what the clients of Wikipedia, OpenAI, Fooocus and the speech server share: a limit on a
// reply's size, a rule for redirects, and the sentences that say why a request failed.
package httpclient

import (
	"errors"
	"fmt"
	"time"
)

// The statuses that callers of Get tell apart. A browser's build has no net/http to name them.
const (
	StatusOK              = 200
	StatusTooManyRequests = 429
	StatusServerError     = 500
)

// ErrAddress means that no request could be made of an address.
var ErrAddress = errors.New("not a web address")

// A Reply is the whole answer to a Get.
type Reply struct {
	Status     int
	RetryAfter time.Duration // 0 if it asks for no pause
	Body       []byte
}

// A NoReply is a failure for which the network or the address is the likely cause.
type NoReply string

func (n NoReply) Error() string { return string(n) }

func late(service string) error { return NoReply(service + " did not answer in time") }

func unreachable(service string) error { return NoReply(service + " cannot be reached") }

func tooLarge(service string, limitMB int64) error {
	return fmt.Errorf("%s sent more than the limit of %d MB", service, limitMB)
}

// Unreadable says that a reply is not in the service's format, as when a hotel's network sends its own page.
func Unreadable(service string) error { return NoReply(service + " sent a reply that cannot be read") }

// BadAddress says that no request could be made from the settings.
func BadAddress(service string) error {
	return fmt.Errorf("the address set for %s is not a web address", service)
}

// Refused says what an HTTP status other than 200 means.
func Refused(service string, status int) error {
	switch {
	case status == StatusTooManyRequests:
		return fmt.Errorf("%s is getting too many requests", service)
	case status >= StatusServerError:
		return fmt.Errorf("%s is out of order (HTTP %d)", service, status)
	default:
		return fmt.Errorf("%s refused the request (HTTP %d)", service, status)
	}
}
