package draw

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
)

// linkMark comes before the receipt in a link. A browser sends no server what follows the #.
const linkMark = "#receipt="

// longestLink holds the receipt of the largest contest, with every title at its longest and in any script.
const longestLink = 1 << 20

// Why ReadLink finds no receipt.
var (
	ErrNoLink      = errors.New("it is no link to a contest")
	ErrDamagedLink = errors.New("it is cut short or damaged")
	ErrHugeLink    = errors.New("it is far longer than any contest’s")
)

// Link returns the address at which a site checks the receipt and replays its contest.
func (r Receipt) Link(site string) string {
	data, _ := json.Marshal(r) // A receipt always marshals.
	return site + linkMark + base64.RawURLEncoding.EncodeToString(data)
}

// ReadLink takes the receipt from the first link in a text, such as a message from a chat.
func ReadLink(text string) (Receipt, error) {
	_, code, found := strings.Cut(text, linkMark)
	if !found {
		return Receipt{}, ErrNoLink
	}
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	code = strings.TrimSuffix(code, strings.TrimLeft(code, alphabet))
	if len(code) > longestLink {
		return Receipt{}, ErrHugeLink
	}
	data, err := base64.RawURLEncoding.DecodeString(code)
	if err != nil {
		return Receipt{}, ErrDamagedLink
	}
	receipt, err := Read(bytes.NewReader(data))
	if err != nil {
		return Receipt{}, ErrDamagedLink
	}
	return receipt, nil
}
