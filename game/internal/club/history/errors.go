package history

import (
	"errors"
	"fmt"
	"path/filepath"

	"supersimbros/game/internal/base/english"
)

// A fault is why a history cannot be read.
type fault uint8

const (
	unreadable fault = iota + 1 // the system would not hand the file over
	damaged                     // it is not a whole history
	newer                       // a later version of the program wrote it
)

// A ReadError says why the history cannot be read and how to recover. The file has been left as it was.
type ReadError struct {
	path   string
	fault  fault
	backup string // the path of a backup that opens whole, if the file is damaged and there is one
	err    error
}

func (e *ReadError) Error() string { return e.Problem() + " " + e.Recovery() }

func (e *ReadError) Unwrap() error { return e.err }

// Problem is a sentence on what is wrong.
func (e *ReadError) Problem() string {
	switch e.fault {
	case damaged:
		return fmt.Sprintf("The history %s is damaged: %s.", e.path, english.Clause(e.err))
	case newer:
		return fmt.Sprintf("The history %s is from a newer version of Super Sim Bros: %v.", e.path, e.err)
	default:
		return fmt.Sprintf("The history %s cannot be read: %s.", e.path, english.Cause(e.err))
	}
}

// Recovery is a few sentences on what to do.
func (e *ReadError) Recovery() string {
	advice := "Check that it is a file you have the right to read."
	switch {
	case e.fault == newer:
		advice = "Update the program to open it."
	case e.backup != "":
		advice = fmt.Sprintf("To recover, move it elsewhere and rename the backup beside it, %s, to %s; "+
			"only the last change is lost.", filepath.Base(e.backup), filepath.Base(e.path))
	case e.fault == damaged:
		advice = "There is no usable backup: mend the file in a text editor, or move it elsewhere to start afresh."
	}
	return "It has not been changed. " + advice + " Practice contests still work."
}

// A WriteError says why a change was not saved. The file is as it was before.
type WriteError struct {
	path string
	err  error
}

func (e *WriteError) Error() string {
	if errors.Is(e.err, errBusy) {
		return fmt.Sprintf("%s cannot be written: %v. Close the other one and try again.", e.path, e.err)
	}
	return fmt.Sprintf("%s cannot be written: %s. Check that the disk has room and that you may write there, "+
		"or set SUPERSIMBROS_HOME to another folder.", e.path, english.Cause(e.err))
}

func (e *WriteError) Unwrap() error { return e.err }

var errBusy = errors.New("another copy of the program is holding it")
