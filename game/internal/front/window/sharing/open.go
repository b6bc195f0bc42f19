//go:build !js

package sharing

import (
	"fmt"
	"strings"

	"github.com/pkg/browser"
)

func init() { browser.Stdout, browser.Stderr = nil, nil } // The terminal is for the result.

func open(address string) error {
	if err := browser.OpenURL(address); err != nil {
		kind := "folder"
		if strings.HasPrefix(address, "https://") {
			kind = "web page"
		}
		return fmt.Errorf("this computer has nothing to open a %s with (%w)", kind, err)
	}
	return nil
}
