// The floor: bare pdfkit, drawing cards that are already expanded and checked. node floor.js CARDS.json OUT.pdf FONT.ttf
import { createWriteStream, readFileSync } from 'node:fs';
import PDFDocument from 'pdfkit';

const [json, out, font] = process.argv.slice(2);
const cards = JSON.parse(readFileSync(json, 'utf8'));
const pdf = new PDFDocument({ size: 'A4', autoFirstPage: false, font });
pdf.pipe(createWriteStream(out));

for (let first = 0; first < cards.length; first += 6) {
  for (const side of ['front', 'back']) {
    pdf.addPage();
    cards.slice(first, first + 6).forEach((card, slot) => {
      pdf
        .save()
        .translate(62 + (slot % 2) * 244, 64 + Math.floor(slot / 2) * 244)
        .scale(2.27)
        .lineWidth(0.6);
      for (const { kind, centre, radius, corners, fill, text } of card[side]) {
        (kind === 'circle' ? pdf.circle(...centre, radius) : pdf.polygon(...corners)).fillAndStroke(fill, '#ffffff');
        if (text !== undefined)
          pdf.fillColor('#ffffff').text(String(text), centre[0] - 3, centre[1] - 7, { lineBreak: false });
      }
      pdf.restore();
    });
  }
}
pdf.end();
