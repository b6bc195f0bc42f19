package wiki

import (
	"slices"
	"time"
)

const (
	// window is Wikimedia's minute, and a second for the difference between its clock and ours.
	window = 61 * time.Second

	// What Wikimedia allows is 10 with no contact, and about 200 with one.
	anonymousLimit, contactLimit = 10, 100

	// Counts of the requests that are left.
	plenty   = 7 // with more than this, nothing waits
	ample    = 4 // with no more than this, only picks are served
	scarce   = 3 // with no more than this, picks wait for each other
	heldBack = 1 // for the ids of all the picks, when the contest starts

	gatherFor = 60 * time.Millisecond // lets a pasted list become one request
	pickPace  = 5 * time.Second
	lull      = 10 * time.Second // after which the picks that have come are taken to be all for now
)

// An allowance knows the last minute's requests, and so when each question may have one. Its rules give eight
// picks their posters and ids within ten requests, however the picks are spread over the minute.
type allowance struct {
	limit  int
	spent  []spending // the oldest first
	paused time.Time  // until then, because a site said so
}

type spending struct {
	at    time.Time // when the reply ended, which is no earlier than the site counted it
	topic *topic
	why   Purpose
}

func (a *allowance) spend(on *question, now time.Time) {
	a.spent = slices.DeleteFunc(a.spent, func(s spending) bool { return now.Sub(s.at) > window })
	a.spent = append(a.spent, spending{now, on.topic, on.why})
}

// dueAt returns when a question may be sent, if nothing else is sent first.
func (a *allowance) dueAt(q *question) time.Time {
	due := a.moreThan(0)
	if q.why != Start {
		due = a.patience(q.topic)
	}
	if q.why < Pick {
		due = latest(due, a.moreThan(ample))
	}
	if q.why == Suggestion {
		due = latest(due, a.fewerThan(a.limit*3/10, func(s spending) bool { return s.why == Suggestion }))
	}
	if q.topic.batch > 1 {
		due = latest(due, latest(q.asked, a.last()).Add(gatherFor))
	}
	if a.moreThan(heldBack).After(a.last()) { // Those who have just been answered may be about to ask for their ids.
		due = latest(due, a.last().Add(gatherFor))
	}
	return latest(due, a.paused)
}

// patience returns when a question about a pick may be sent while more picks may come.
func (a *allowance) patience(about *topic) time.Time {
	due := a.moreThan(heldBack)
	switch {
	case !about.findsArticle: // one request will do for the facts of all the picks
		first := a.fewerThan(1, func(s spending) bool { return s.topic == about })
		return latest(due, earliest(a.moreThan(plenty), first, a.last().Add(lull)))
	case about.batch > 1:
		return latest(due, earliest(a.moreThan(scarce), a.last().Add(pickPace)))
	default:
		return due
	}
}

// moreThan returns when more than a number of requests will be left.
func (a *allowance) moreThan(left int) time.Time {
	return a.fewerThan(a.limit-left, func(spending) bool { return true })
}

// fewerThan returns when the window will hold fewer than a number of the requests that count.
func (a *allowance) fewerThan(number int, counts func(spending) bool) time.Time {
	for _, s := range slices.Backward(a.spent) {
		if !counts(s) {
			continue
		}
		number--
		if number <= 0 {
			return s.at.Add(window)
		}
	}
	return time.Time{}
}

func (a *allowance) last() time.Time {
	if len(a.spent) == 0 {
		return time.Time{}
	}
	return a.spent[len(a.spent)-1].at
}

func earliest(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
