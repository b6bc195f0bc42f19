package music

// The disco tune is in E Dorian. Horns jab at the verse over a slapped bass, and violins sweep round the circle of
// fifths for the chorus.
const (
	strutChords = "Em7 | A7 | Em7 | A7 | Em7 | A7 | Cmaj7 | B7"
	strutRiff   = `-:2 B4:1 D5:1 E5:2 -:1 G5:2 E5:1 -:2 D5:1 E5:3 | -:4 G5:1 -:1 G5:1 F#5:2 E5:1 C#5:2 A4:2 -:2 |`
	strutTune   = strutRiff + `
	               -:2 B4:1 D5:1 E5:2 -:1 G5:2 A5:1 -:2 A#5:1 B5:3 | A5:2 -:1 G5:2 -:1 E5:6 -:4 |` + strutRiff + `
	               E5:3 G5:3 B5:4 A5:1 G5:1 E5:2 G5:2 | F#5:1 -:2 F#5:1 -:2 A5:1 -:1 B5:4 -:4`

	glitterChords = "Am7 | D7 | Gmaj7 | Cmaj7 | Am7 | B7 | Em7 | E7"
	glitterTune   = `E5:1 F#5:1 G5:1 A5:1 C6:6 B5:2 A5:2 G5:2 | F#5:3 A5:3 D6:6 -:2 C6:2 |
	                 B5:6 A5:2 F#5:3 D5:3 F#5:2               | E5:3 G5:3 B5:8 -:2 |
	                 E5:1 F#5:1 G5:1 A5:1 C6:6 D6:2 E6:4      | D#6:3 B5:3 F#5:4 A5:2 G5:2 F#5:2 |
	                 G5:3 E5:3 B5:6 A5:2 G5:2                 | G#5:3 B5:3 D6:2 E6:2 -:6`

	floorChords = "Em7 | Em7 | A7 | A7 | Em7 | Em7 | Cmaj7 | B7"
	floorRiff   = `E5:1 -:1 E5:1 G5:2 E5:1 A5:2 G5:1 E5:2 D5:1 E5:2 -:2 | -:8 B5:1 A5:1 G5:1 E5:1 G5:2 E5:2 |`
	floorTune   = floorRiff + `
	               A5:1 -:1 A5:1 C#6:2 A5:1 B5:2 A5:1 G5:2 E5:1 G5:2 -:2 | -:8 E6:1 D6:1 B5:1 A5:1 G5:2 A5:2 |` + floorRiff + `
	               G5:3 B5:3 E6:4 D6:2 B5:2 G5:2 | A5:1 B5:1 A5:1 F#5:1 D#5:2 F#5:2 B4:4 -:4`

	slapped, octaves = "1-.1 ..8. .1.5 8.58", "1.8. 1.88"
)

func discoScore() score {
	chorus := dancing(glitterChords, octaves).with(melody(violins(), glitterTune))
	return score{
		tempo: 120, swing: 0.08, level: 0.28,
		opening: dancing("Em7 | A7", "1-.1 ..8. .1.7 8.57").with(
			melody(violins(), "E6:2 -:14 | -:8 E5:1 F#5:1 G5:1 A5:1 B5:1 C#6:1 D6:1 E6:1")),
		loop: []section{
			dancing(strutChords, slapped).with(melody(brass(), strutTune).shifted(0, 1.2), secondVoice(brass(), strutTune).from(hot)),
			chorus,
			dancing(floorChords, slapped).with(melody(wah(), floorTune)),
			chorus.with(secondVoice(brass(), glitterTune).from(warm)),
		},
	}
}

func discoDuel() score {
	return discoScore().steppedUp(1, pattern(sparkle(), "A4", "1358 t853"), drum(snare(), "..o. x..o .o.o x.oo"))
}

func dancing(chords, bassLine string) section {
	return section{chords, []part{
		pattern(slapBass(), "E1", bassLine).shifted(12, 1),
		drum(kick(), "x..."),
		drum(hat(), "oo.o"),
		drum(openHat(), "..x."),
		drum(clap(), ".... x... / .... x.xx").from(warm),
		pattern(clavinet(), "A3", ".cc. c..c .c.c c.c.").from(warm),
		pattern(piano(), "D4", "c--. ..c- ---- ....").from(hot),
		drum(crash(), everyFourBars).from(hot),
		drum(cowbell(), "x..o ..x. ..x. x.o.").from(boiling),
		pattern(pad(), "G4", "c--- ---- ---- ----").from(boiling),
	}}
}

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

// The swing tune is a cartoon chase in G major. It is written at half its tempo, so a step is a swung quaver and a
// bar here is two of the band's. A clarinet runs away, and the brass comes after it in the minor, over tom-toms.
const (
	chaseOpening = `D5:1 G5:1 B5:1 D6:2 B5:1 G5:2 G#5:1 B5:1 E6:1 D6:3 -:2 |
	                C#6:1 A5:1 E5:1 G5:2 E5:1 A5:2 F#5:1 A5:1 C6:1 A5:3 -:2 |
	                B5:2 D6:1 F6:2 D6:1 B5:1 G5:1 E6:2 C6:1 A5:2 G5:1 E5:2 |`
	chaseChords  = "G E7 | A7 D7 | G7 C | G D7"
	chaseTune    = chaseOpening + `D5:1 G5:1 A#5:1 B5:2 G5:1 E5:2 F#5:1 A5:2 D5:3 -:2`
	caughtChords = "G E7 | A7 D7 | G7 C | D7 G"
	caughtTune   = chaseOpening + `A5:1 C6:1 A5:1 F#5:2 D5:1 E5:1 F#5:1 G5:2 -:1 G5:2 -:3`

	stairsChords = "B7 | E7 | A7 | D7"
	stairsTune   = `F#5:3 B5:3 A5:2 F#5:1 D#5:1 F#5:1 A5:3 -:2 | G#5:3 E5:3 D5:2 B4:1 D5:1 E5:1 G#5:3 -:2 |
	                E5:3 A5:3 G5:2 E5:1 C#5:1 E5:1 G5:3 -:2    | F#5:2 -:1 A5:2 -:1 C6:2 D6:1 C6:1 A5:1 F#5:1 D5:2 -:2`

	shoutChords = "Em | Em B7 | Am Em | B7 Em"
	shoutTune   = `E5:3 G5:3 B5:2 A#5:1 B5:2 G5:1 E5:2 -:2 | E5:1 G5:1 B5:1 E6:3 B5:2 D#6:1 B5:2 A5:1 F#5:2 -:2 |
	               A5:3 C6:3 A5:2 G5:3 B5:3 G5:2           | F#5:1 A5:1 F#5:1 D#5:2 B4:1 D#5:2 E5:2 -:1 E5:2 -:3`
)

func swingScore() score {
	tomToms := pattern(toms(), "E2", "1.15 1.15 1815 8.11")
	caught := swinging(caughtChords).with(melody(clarinet(), caughtTune), secondVoice(brass(), caughtTune).from(hot))
	stairs := swinging(stairsChords).with(melody(brass(), stairsTune).shifted(0, 1.2), secondVoice(brass(), stairsTune).from(warm))
	shout := swinging(shoutChords).with(melody(wah(), shoutTune), tomToms)
	return score{
		tempo: 100, swing: 0.3, level: 0.27,
		opening: section{"D7", []part{
			tomToms, drum(ride(), "x.xo"), drum(crash(), "x... .... .... ...."),
			pattern(horns(), "A3", "c-.c -... c-.c --..").shifted(0, 2),
		}},
		loop: []section{
			swinging(chaseChords).with(melody(clarinet(), chaseTune)), caught, stairs, caught,
			shout, shout.with(secondVoice(brass(), shoutTune)), stairs,
			swinging(caughtChords).with(melody(vibes(), caughtTune), secondVoice(clarinet(), caughtTune)),
		},
	}
}

func swingDuel() score {
	return swingScore().steppedUp(4, drum(clap(), "..x."), drum(kick(), "x.o."), drum(crash(), "x... .... .... ...."))
}

func swinging(chords string) section {
	return section{chords, []part{
		pattern(doubleBass(), "E2", "1-3- 5-3- 8-5- 3-1-"),
		drum(ride(), "x.xo").shifted(0, 1.3),
		drum(hat(), "..x."),
		pattern(strum(), "G3", "c.c.").from(warm),
		drum(snare(), "..o. ..o. ..oo ..x. / ..xo xoxX").from(warm),
		drum(kick(), "x...").shifted(0, 0.7).from(warm),
		pattern(piano(), "D4", "c-.c -...").shifted(0, 1.2).from(hot),
		drum(crash(), everyFourBars).from(hot),
		pattern(horns(), "A3", "...c -.c. ...c --..").shifted(0, 1.3).from(boiling),
	}}
}

// The western is in A Dorian, at a gallop. Somebody whistles, a low guitar answers, and a trumpet rides in.
const (
	plainsChords = "Am | Am | D | Am | C | G | Em | Am"
	whistledTune = `A5:6 E6:10 | D6:2 C6:2 B5:2 C6:2 A5:6 -:2 | F#5:4 A5:4 D6:6 E6:1 D6:1 | E6:12 -:4 |
	                G6:6 E6:2 C6:4 E6:4 | D6:6 B5:2 G5:8 | B5:4 E6:4 D6:2 B5:2 G5:4 | A5:12 -:4`
	strangerTune = `A3:3 A3:1 C4:2 E4:2 A4:6 G4:2 | E4:3 D4:1 C4:2 D4:2 E4:8 |
	                D4:3 D4:1 F#4:2 A4:2 B4:4 A4:4 | E4:3 G4:1 E4:2 C4:2 A3:8 |
	                C4:3 C4:1 E4:2 G4:2 C5:6 B4:2 | B4:3 A4:1 G4:2 D4:2 B3:8 |
	                E4:4 G4:4 B4:3 A4:1 G4:2 B3:2 | A3:12 -:4`

	posseChords = "C | G | D | Am | C | G | D E | Am"
	posseTune   = `G5:3 G5:1 G5:2 E5:2 C6:8 | B5:3 A5:1 G5:2 A5:2 B5:4 D5:4 |
	               F#5:3 F#5:1 F#5:2 D5:2 A5:6 B5:2 | C6:2 B5:2 A5:2 G5:2 E5:6 -:2 |
	               G5:3 G5:1 G5:2 C6:2 E6:8 | D6:3 C6:1 B5:2 C6:2 D6:4 B5:4 |
	               A5:3 F#5:1 A5:2 D6:2 B5:3 G#5:1 B5:2 E6:2 | A5:12 -:4`
)

func westernScore() score {
	whistled, stranger := melody(whistling(), whistledTune), melody(twang(), strangerTune).shifted(0, 1.3)
	trumpet := melody(brass(), posseTune).shifted(0, 1.3)
	return score{
		tempo: 144, level: 0.235,
		opening: galloping("Am | Am").with(pattern(churchBell(), "E4", "1... ....").shifted(0, 1.6)),
		loop: []section{
			galloping(plainsChords).with(whistled),
			galloping(plainsChords).with(stranger),
			galloping(posseChords).with(trumpet),
			galloping(plainsChords).with(whistled, stranger.shifted(0, 0.7).from(warm)),
			galloping(posseChords).with(trumpet, secondVoice(violins(), posseTune).from(hot)),
		},
	}
}

func westernDuel() score {
	return westernScore().steppedUp(2, pattern(horns(), "G3", "c.cc c... .... ...."), drum(kick(), "..xx").shifted(0, 0.6))
}

func galloping(chords string) section {
	return section{chords, []part{
		pattern(doubleBass(), "E2", "1--. 5--."),
		pattern(hoof(), "A4", "8.15"),
		pattern(strum(), "G3", "c-cc"),
		drum(kick(), "x... ...."),
		drum(snare(), "o.oo x.oo / o.oo oooo xxxx X...").shifted(0, 0.8).from(warm),
		drum(whip(), ".... .... .... ....  .... .... .... x...").from(warm),
		pattern(choir(), "G3", "c--- ----").from(hot),
		pattern(churchBell(), "E4", "1... .... .... ....").from(hot),
		pattern(toms(), "E2", "1... ..55 1... 5...").from(boiling),
		pattern(violins(), "E4", "1.11").shifted(0, 0.45).from(boiling),
		drum(crash(), everyFourBars).from(boiling),
	}}
}
