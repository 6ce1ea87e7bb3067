import { messages } from '../../language/messages.ts';

export const SHARE = messages('share', {
  share: 'Share',
  title: 'Share {deck}',
  packing: 'Packing the deck…',
  cannot: 'This deck cannot be shared yet.',
  onlyPrinted: 'Only what is printed is shared. Comments, original drawings and unused files stay with you.',
  photos:
    'It holds {count} {count|photo|photos}, without the place, date or camera. Make sure that the people shown agree.',
  artists: 'It names who drew the cards: {names}.',
  fonts: 'It holds your fonts, whose licence must let you pass them on: {names}.',
  leftOut: 'These cards are unfinished or not printed, and are left out: {names}.',
  file: 'As a file',
  fileHint: 'It opens in a browser with no network, to play, print, keep score or make a copy. It takes {size} MB.',
  sendFile: 'Send the file',
  downloadFile: 'Download the file',
  link: 'As a link',
  linkHint: 'The deck is inside the link, and is stored on no server.',
  siteLinkHint: 'The deck is published on this site, and the link opens it there.',
  longLink: 'This link is long: {count} characters. Some messengers cut a link near {most}, so the file is safer.',
  noLink: 'This deck is too large for a link. Send the file.',
  sendLink: 'Send the link',
  copyLink: 'Copy the link',
  copied: 'The link is copied.',
  copyByHand: 'The link is selected. Copy it from the field.',
  qrCode: 'The link as a QR code',
  received: 'Shared with you',
  receivedHint: 'This deck was shared with you. To change it, or to keep it in this browser, make a copy.',
  onlyPreview:
    'This file holds a game, which a preview cannot show. Open it in a browser with JavaScript, or ask the sender for a link.',
  notOpened: 'This deck cannot be opened',
});

export const SHARE_FAULTS = messages('share-faults', {
  cut: 'this link was cut short on its way, so part of the deck is missing => ask the sender for the file, or for the link in an email',
  damaged: 'this shared deck is damaged => ask the sender to share it again',
  newer: 'this deck was shared from a newer shapedeck => open it in a newer studio, or ask the sender for the file',
  noDeck: 'there is no deck in this file => choose a deck’s zip, or a file that was made with Share',
  nothingFinished: 'no card is finished, so there is nothing to share => finish a card first',
  otherGame: 'a deck of {game} cannot be shared in this way => send its files',
});
