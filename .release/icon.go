package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"os"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"supersimbros/assets/art"
)

func iconPNG(size int) ([]byte, error) {
	var encoded bytes.Buffer
	err := png.Encode(&encoded, art.Icon(size))
	return encoded.Bytes(), err
}

// iconICNS returns the icon in Apple's format, drawn afresh at each size so that small ones stay sharp.
func iconICNS() ([]byte, error) {
	var pictures []byte
	// The kinds for 16 and 32 plain pixels are left out: macOS garbles PNG in them, and scales these down instead.
	for _, picture := range []struct {
		kind string
		size int
	}{
		{"ic07", 128}, {"ic08", 256}, {"ic09", 512},
		{"ic11", 32}, {"ic12", 64}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024}, // for Retina displays
	} {
		encoded, err := iconPNG(picture.size)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, icnsChunk(picture.kind, encoded)...)
	}
	return icnsChunk("icns", pictures), nil
}

// icnsChunk frames data with four letters and a length, which counts those eight bytes too.
func icnsChunk(kind string, data []byte) []byte {
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
}

// writeWindowsResources writes an object file with the icon and the details that Explorer shows.
func (r release) writeWindowsResources(name string, t target) error {
	var pictures []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, art.Icon(size))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return err
	}
	var details version.Info
	var resources winres.ResourceSet
	err = errors.Join(
		resources.SetIcon(winres.ID(1), icon),
		details.Set(winres.LCIDDefault, version.ProductName, product),
		details.Set(winres.LCIDDefault, version.FileDescription, product),
		details.Set(winres.LCIDDefault, version.OriginalFilename, program+".exe"),
	)
	if err != nil {
		return err
	}
	details.SetFileVersion(r.number())
	details.SetProductVersion(r.version)
	resources.SetVersionInfo(details)

	var object bytes.Buffer
	if err := resources.WriteObject(&object, winres.Arch(t.arch)); err != nil {
		return err
	}
	return os.WriteFile(name, object.Bytes(), 0o644)
}
