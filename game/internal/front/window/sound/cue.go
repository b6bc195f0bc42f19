package sound

import "supersimbros/assets/music"

// SampleRate is the number of stereo frames in a second.
const SampleRate = music.SampleRate

// A Theme is a piece of music that plays until another is chosen.
type Theme = music.Theme

// The themes, which package music describes.
const (
	Silence = music.Silence
	Lobby   = music.Lobby
	Battle  = music.Battle
	Duel    = music.Duel
	Victory = music.Victory
)

// A Cue is a moment that has a sound effect.
type Cue = music.Cue

// The cues, which package music describes.
const (
	Move      = music.Move
	Choose    = music.Choose
	Back      = music.Back
	Refuse    = music.Refuse
	Drop      = music.Drop
	Count     = music.Count
	Deal      = music.Deal
	Go        = music.Go
	Dash      = music.Dash
	Tumble    = music.Tumble
	Heartbeat = music.Heartbeat
	LightHit  = music.LightHit
	HeavyHit  = music.HeavyHit
	Twenty    = music.Twenty
	One       = music.One
	Knockout  = music.Knockout
	LastTwo   = music.LastTwo
	Pluck     = music.Pluck
	Coin      = music.Coin
	Bees      = music.Bees
	YourMove  = music.YourMove
	Surge     = music.Surge
	Stumble   = music.Stumble
	Lead      = music.Lead
	Shutter   = music.Shutter
	Cheer     = music.Cheer

	Slap  = music.Slap
	Punch = music.Punch
	Kick  = music.Kick
	Bonk  = music.Bonk
	Boing = music.Boing
	Spin  = music.Spin
	Slam  = music.Slam
	Whiff = music.Whiff

	Laser     = music.Laser
	Gunshot   = music.Gunshot
	Explosion = music.Explosion
	Scream    = music.Scream
	Magic     = music.Magic
	Kiss      = music.Kiss
	Honk      = music.Honk
	Sword     = music.Sword
	Roar      = music.Roar
	Engine    = music.Engine

	Glass   = music.Glass
	Tear    = music.Tear
	Shred   = music.Shred
	Glide   = music.Glide
	Burn    = music.Burn
	Sizzle  = music.Sizzle
	Splash  = music.Splash
	Beam    = music.Beam
	Freeze  = music.Freeze
	Thunder = music.Thunder
	Wind    = music.Wind
	Twinkle = music.Twinkle

	Gasp    = music.Gasp
	Ooh     = music.Ooh
	Groan   = music.Groan
	Laugh   = music.Laugh
	Ovation = music.Ovation

	FinalBlow = music.FinalBlow
	Rewind    = music.Rewind

	Rattle = music.Rattle
	Pour   = music.Pour
)
