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
