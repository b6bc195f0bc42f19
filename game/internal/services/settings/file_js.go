package settings

// A browser has no config.toml, so a setting lasts as long as the show.
type file struct{}

func readFile(string) (file, error) { return file{}, nil }
func (file) get(field) (any, bool)  { return nil, false }
func (file) put(field, any) error   { return nil }
func (file) write(string) error     { return nil }
