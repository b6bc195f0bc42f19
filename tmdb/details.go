package tmdb

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"time"
)

// Details are the facts on a film's own page. Zero fields are unknown.
type Details struct {
	Movie
	IMDbID  string
	Runtime time.Duration
	Genres  []string // in English
	Trailer string   // its key at YouTube

	// Streaming names, by ISO 3166-1 country code, the services that show the film with a subscription, free or
	// with adverts. Whoever shows these must credit JustWatch.
	Streaming map[string][]string
}

type providerReply struct {
	Name string `json:"provider_name"`
}

type videoReply struct {
	Site     string `json:"site"`
	Key      string `json:"key"`
	Type     string `json:"type"`
	Official bool   `json:"official"`
}

type detailsReply struct {
	movieReply
	IMDbID  string `json:"imdb_id"`
	Runtime int    `json:"runtime"`
	Genres  []struct {
		Name string `json:"name"`
	} `json:"genres"`
	Videos struct {
		Results []videoReply `json:"results"`
	} `json:"videos"`
	Providers struct {
		ByCountry map[string]struct {
			Flatrate []providerReply `json:"flatrate"`
			Free     []providerReply `json:"free"`
			Ads      []providerReply `json:"ads"`
		} `json:"results"`
	} `json:"watch/providers"`
}

// Details returns the facts on the film that has a TMDB id.
func (c *Client) Details(ctx context.Context, id int) (Details, error) {
	var reply detailsReply
	query := url.Values{"append_to_response": {"watch/providers,videos"}}
	if err := c.call(ctx, "/movie/"+strconv.Itoa(id), query, &reply); err != nil {
		return Details{}, err
	}
	if !reply.valid() {
		return Details{}, errUnreadable
	}
	details := Details{
		Movie:     reply.movie(),
		IMDbID:    reply.IMDbID,
		Runtime:   time.Duration(max(reply.Runtime, 0)) * time.Minute,
		Trailer:   trailerAmong(reply.Videos.Results),
		Streaming: map[string][]string{},
	}
	for _, genre := range reply.Genres {
		details.Genres = append(details.Genres, genre.Name)
	}
	for country, offers := range reply.Providers.ByCountry {
		for _, provider := range slices.Concat(offers.Flatrate, offers.Free, offers.Ads) {
			if !slices.Contains(details.Streaming[country], provider.Name) {
				details.Streaming[country] = append(details.Streaming[country], provider.Name)
			}
		}
	}
	return details, nil
}

// trailerAmong prefers an official trailer to a fan's copy.
func trailerAmong(videos []videoReply) string {
	videos = slices.DeleteFunc(videos, func(v videoReply) bool { return v.Site != "YouTube" || v.Type != "Trailer" })
	if len(videos) == 0 {
		return ""
	}
	return videos[max(slices.IndexFunc(videos, func(v videoReply) bool { return v.Official }), 0)].Key
}

// OtherTitles returns a film's alternative and translated titles, which Search matches but does not list.
func (c *Client) OtherTitles(ctx context.Context, id int) ([]string, error) {
	type titled struct {
		Title string `json:"title"`
	}
	var reply struct {
		Alternative struct {
			Titles []titled `json:"titles"`
		} `json:"alternative_titles"`
		Translated struct {
			Translations []struct {
				Data titled `json:"data"`
			} `json:"translations"`
		} `json:"translations"`
	}
	query := url.Values{"append_to_response": {"alternative_titles,translations"}}
	if err := c.call(ctx, "/movie/"+strconv.Itoa(id), query, &reply); err != nil {
		return nil, err
	}
	var titles []string
	for _, alternative := range reply.Alternative.Titles {
		titles = append(titles, alternative.Title)
	}
	for _, translation := range reply.Translated.Translations {
		titles = append(titles, translation.Data.Title)
	}
	return slices.DeleteFunc(titles, func(title string) bool { return title == "" }), nil
}
