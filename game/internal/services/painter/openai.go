//go:build !js

package painter

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"supersimbros/game/internal/base/picture"
	"supersimbros/game/internal/services/httpclient"
	"supersimbros/game/internal/services/settings"
)

const (
	maxReplyMB      = 5
	maxImageReplyMB = (picture.MaxBytes>>20)*4/3 + 2 // the largest image in base64, and the JSON round it

	maxAttempts = 3
	usualImage  = 9 * time.Second // the default model's median
)

func openAIClient(service settings.OpenAI, replyMB int64) *openai.Client {
	config := openai.DefaultConfig(service.Key.Reveal())
	config.BaseURL = openAIAddress(service)
	config.HTTPClient = httpclient.Client{MaxMB: replyMB}
	return openai.NewClientWithConfig(config)
}

func openAIAddress(service settings.OpenAI) string {
	return cmp.Or(service.BaseURL, openai.DefaultConfig("").BaseURL)
}

// paintWithOpenAI buys one image. It asks again only when OpenAI has turned the request away unpainted.
func (j *job) paintWithOpenAI(ctx context.Context, prompt string) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	unpaid := j.gallery.pay(j.night)
	if unpaid != nil && !j.another {
		return nil, unpaid
	}
	ctx, cancel := context.WithTimeout(ctx, j.patience.openAI)
	defer cancel()
	go j.guessProgress(ctx)

	service := j.settings.OpenAI
	request := openai.ImageRequest{
		Model: service.ImageModel, Prompt: prompt, N: 1,
		Quality: openai.CreateImageQualityMedium, Size: openai.CreateImageSize1536x1024,
	}
	if strings.HasPrefix(service.ImageModel, openai.CreateImageModelGptImage2) { // these can paint 16:9
		request.Size = "1536x864"
	}
	reply, err := despiteRateLimit(ctx, j.patience.retry, func() (openai.ImageResponse, error) {
		return openAIClient(service, maxImageReplyMB).CreateImage(ctx, request)
	})
	if err != nil {
		if unpaid == nil && unbilled(err) {
			j.gallery.refund(j.night)
		}
		return nil, explainOpenAI(err, service, "openai.image_model", service.ImageModel)
	}
	if len(reply.Data) == 0 {
		return nil, errors.New("OpenAI sent no image")
	}
	return decodeBase64("OpenAI", reply.Data[0].B64JSON)
}

// guessProgress creeps towards the end, since OpenAI reports none.
func (j *job) guessProgress(ctx context.Context) {
	for began := time.Now(); pause(ctx, j.patience.poll/5); {
		j.advance(int(95 * (1 - math.Exp(-time.Since(began).Seconds()/usualImage.Seconds()))))
	}
}
