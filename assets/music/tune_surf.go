package music

// The surf tune is on B, in the scale with a flat second and a sharp third. A guitar picks the verse as fast as it
// can, a trumpet takes the chorus down the Spanish cadence, and an organ has the bridge.
const (
	breakerChords = "B | B | C | B | B | B | Am C | B"
	breakerTune   = `F#4:6 G4:2 F#4:4 D#4:4 | F#4:2 A4:2 B4:8 -:4    | C5:6 B4:2 G4:4 E4:4 | F#4:12 -:4 |
	                 F#4:6 G4:2 F#4:4 B4:4  | D#5:4 C5:2 B4:2 F#4:8 | A4:4 C5:4 G4:4 E4:4 | D#4:2 C4:2 B3:10 -:2`

	crestChords = "Em | D | C | B | Em | D | C | B"
	crestTune   = `B5:6 G5:2 E5:4 G5:4 | A5:6 F#5:2 D5:8 | G5:3 A5:3 G5:2 E5:4 C5:4 | D#5:4 F#5:4 B4:6 -:2 |
	               E5:2 G5:2 B5:2 E6:6 B5:4 | D6:6 A5:2 F#5:4 A5:4 | C6:3 B5:3 A5:2 G5:4 E5:4 |
	               F#5:2 G5:1 F#5:1 D#5:2 F#5:2 B5:6 -:2`

	beachChords = "Am | Am | Em | Em | Am | Am | B | B7"
	beachTune   = `A4:2 C5:2 E5:2 A5:4 E5:2 C5:2 E5:2 | F#5:2 E5:2 C5:2 A4:6 -:4 |
	               G4:2 B4:2 E5:2 G5:4 E5:2 B4:2 E5:2 | F#5:2 E5:2 B4:2 G4:6 -:4 |
	               A4:2 C5:2 E5:2 A5:4 E5:2 C5:2 E5:2 | C6:4 B5:2 A5:2 E5:4 A5:4 |
	               B5:2 -:2 B5:2 -:2 C6:2 B5:2 A5:2 G5:2 | F#5:2 E5:2 D#5:2 C5:2 B4:4 -:4`
)

func surfScore() score {
	picked := tremolo(melody(twang(), breakerTune))
	trumpet := melody(brass(), crestTune).shifted(0, 1.2)
	return score{
		tempo: 180, level: 0.25,
		opening: section{"B | B", []part{
			tremolo(melody(twang(), "B5:2 A5:2 G5:2 F#5:2 E5:2 D#5:2 C5:2 B4:2 | A4:2 G4:2 F#4:2 E4:2 D#4:2 C4:2 B3:4")),
			pattern(toms(), "E2", "8.88 5.55 3.33 1.11"),
			drum(crash(), "x... .... .... ....  .... .... .... ...."),
		}},
		loop: []section{
			surfing(breakerChords).with(picked),
			surfing(breakerChords).with(picked.shifted(12, 0.9), melody(brass(), breakerTune).shifted(0, 0.6).from(hot)),
			surfing(crestChords).with(trumpet),
			surfing(beachChords).with(melody(organ(), beachTune).shifted(0, 1.3)),
			surfing(breakerChords).with(picked, melody(organ(), breakerTune).shifted(12, 0.7).from(hot)),
			surfing(crestChords).with(trumpet, tremolo(secondVoice(twang(), crestTune)).from(warm)),
		},
	}
}

func surfDuel() score {
	return surfScore().steppedUp(2, pattern(toms(), "E2", "1.11 5.11").shifted(0, 0.7), drum(openHat(), "..x."))
}

func surfing(chords string) section {
	return section{chords, []part{
		pattern(bass(), "A1", "1-1- 5-5- 8-8- 5-3-").shifted(0, 0.85),
		drum(kick(), "x... .... x.x. ...."),
		drum(ride(), "x.o."),
		drum(snare(), ".... x.x. .... x... / xoxo xoxo xxxx XXXX").from(warm),
		pattern(strum(), "G3", "c-c- c-cc").from(warm),
		pattern(organ(), "B3", "c--- --c- ---- ....").shifted(0, 0.35).from(hot),
		drum(crash(), everyFourBars).from(hot),
		drum(clap(), ".... x.x. .... x...").from(boiling),
		pattern(guitar(), "E2", "1-1-").shifted(0, 0.7).from(boiling),
	}}
}
