package sharing

import "syscall/js"

func open(address string) error {
	js.Global().Call("open", address, "_blank", "noreferrer")
	return nil
}
