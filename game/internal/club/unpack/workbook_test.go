package unpack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// rawWorkbook has one sheet, and the XML of its rows, shared strings and cell styles as given.
func rawWorkbook(t *testing.T, rows, shared, styles string) []byte {
	t.Helper()
	const space = ` xmlns="http://schemas.openxmlformats.org/package/2006/`
	const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const main = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	const relation = `<Relationships` + space + `relationships"><Relationship Id="r1" Type="` + kinds + `/%s" Target="%s"/></Relationships>`
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	err := writer.AddFS(fstest.MapFS{
		"_rels/.rels":                {Data: fmt.Appendf(nil, relation, "officeDocument", "xl/workbook.xml")},
		"[Content_Types].xml":        {Data: []byte(`<Types` + space + `content-types"/>`)},
		"xl/_rels/workbook.xml.rels": {Data: fmt.Appendf(nil, relation, "worksheet", "worksheets/sheet1.xml")},
		"xl/workbook.xml":            {Data: []byte(`<workbook` + main + ` xmlns:r="` + kinds + `"><sheets><sheet name="Films" sheetId="1" r:id="r1"/></sheets></workbook>`)},
		"xl/worksheets/sheet1.xml":   {Data: []byte("<worksheet><sheetData>" + rows + "</sheetData></worksheet>")},
		"xl/sharedStrings.xml":       {Data: []byte(`<sst` + main + `>` + shared + "</sst>")},
		"xl/styles.xml":              {Data: []byte(`<styleSheet` + main + `><cellXfs>` + styles + "</cellXfs></styleSheet>")},
		"xl/media/image1.png":        {Data: []byte("\x89PNG<<")},
	})
	if err := cmp.Or(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestAWorkbookThatUnpacksLargeOrBreaksIsRefused(t *testing.T) {
	const cell, heat = `<c t="s"><v>0</v></c>`, "<si><t>Heat</t></si>"
	const row = "<row>" + cell + "</row>"
	if file, err := Read(rawWorkbook(t, row, heat, "<xf/>")); err != nil || !slices.Equal(file.Sheets, []Sheet{{"Films", "Heat\n"}}) {
		t.Errorf("a sound workbook gave %+v, %v", file, err)
	}
	for want, book := range map[string][]byte{
		"more than 1 MB":  rawWorkbook(t, "<row>"+strings.Repeat(cell, 900)+"</row>", "<si><t>"+strings.Repeat("x", 4<<20)+"</t></si>", ""),
		"at most 50 MB":   rawWorkbook(t, strings.Repeat(row, 5000), "<si>"+strings.Repeat("<r/>", 10_000)+"</si>", ""),
		"too many styles": rawWorkbook(t, row, heat, strings.Repeat("<xf/>", maxOtherElements)),
		"damaged (XML":    rawWorkbook(t, row+row+"<row><c <"+row, heat, ""),
		"is damaged":      rawWorkbook(t, row+"<row>", heat, ""),
	} {
		if _, err := Read(book); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
