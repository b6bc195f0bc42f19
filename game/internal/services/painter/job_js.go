package painter

import "context"

// A web page can keep no key, so in a browser nobody paints, and the painters' clients are not downloaded.

func (*job) prompt(context.Context) (string, error) { return "", ErrNoPainter }

func (*job) paintWithFooocus(context.Context, string) ([]byte, error) { return nil, ErrNoPainter }

func (*job) paintWithOpenAI(context.Context, string) ([]byte, error) { return nil, ErrNoPainter }
