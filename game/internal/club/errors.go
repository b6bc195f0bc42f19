package club

import (
	"errors"
	"fmt"

	"supersimbros/game/internal/rules/invalid"
)

// An Obstacle is a kind of bad input for which each front end has its own way out, such as a flag or a button.
type Obstacle uint8

// The obstacles.
const (
	NoSuchContest Obstacle = iota + 1 // there is nothing to undo, restore or replay
	UndoneUnseen                      // the contest must be restored before it can be replayed
	OtherClub                         // the file to merge looks like another club's
	WouldLoseData                     // the file that an export would replace holds something that the history lacks
)

// ObstacleOf returns the obstacle that an error reports, or 0.
func ObstacleOf(err error) Obstacle {
	if blocked, ok := errors.AsType[*obstacleError](err); ok {
		return blocked.obstacle
	}
	return 0
}

// An obstacleError wraps an *invalid.Error.
type obstacleError struct {
	error
	obstacle Obstacle
}

func (e *obstacleError) Unwrap() error { return e.error }

func (o Obstacle) errorf(format string, args ...any) error {
	return &obstacleError{&invalid.Error{Message: fmt.Sprintf(format, args...)}, o}
}
