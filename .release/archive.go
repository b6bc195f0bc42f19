package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	_ "embed" // for the texts
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"
)

// A file is held in memory, so that its mode does not depend on the system that packs it.
type file struct {
	path       string // with forward slashes
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func zipped(w io.Writer, files []file, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.path, Method: zip.Deflate, Modified: date}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

func tarred(w io.Writer, files []file, date time.Time) error {
	squeezed := gzip.NewWriter(w)
	archive := tar.NewWriter(squeezed)
	for _, f := range files {
		header := &tar.Header{Name: f.path, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), squeezed.Close())
}

var (
	//go:embed texts/linux.txt
	linuxReadMe []byte
	//go:embed texts/macos.txt
	macReadMe []byte
	//go:embed texts/windows.txt
	windowsReadMe []byte
	//go:embed texts/supersimbros.desktop
	desktopEntry []byte
)

// pack lays out a target's download in one folder, and returns it as the archive that the system opens unaided.
func (r release) pack(t target, binary, licences []byte) (file, error) {
	var files []file
	var err error
	extension, archive := ".zip", zipped
	switch t.os {
	case "linux":
		extension, archive = ".tar.gz", tarred
		files, err = linuxFiles(binary)
	case "darwin":
		files, err = r.macFiles(binary)
	case "windows":
		files = []file{{path: program + ".exe", data: binary, executable: true}, {path: "README.txt", data: windowsReadMe}}
	}
	if err != nil {
		return file{}, err
	}
	files = append(files, file{path: "LICENCES.txt", data: licences})

	folder := fmt.Sprintf("%s-%s-%s-%s", program, r.version, t.system(), t.arch)
	var packed bytes.Buffer
	err = archive(&packed, inside(folder, files), r.date)
	return file{path: folder + extension, data: packed.Bytes()}, err
}

func linuxFiles(binary []byte) ([]file, error) {
	icon, err := iconPNG(256)
	return []file{
		{path: program, data: binary, executable: true},
		{path: program + ".desktop", data: desktopEntry},
		{path: program + ".png", data: icon},
		{path: "README.txt", data: linuxReadMe},
	}, err
}

// inside returns the files as they would be in a folder.
func inside(folder string, files []file) []file {
	files = slices.Clone(files)
	for i := range files {
		files[i].path = folder + "/" + files[i].path
	}
	return files
}
