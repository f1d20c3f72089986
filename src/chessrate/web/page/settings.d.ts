// settings.js is written by web/assets.py.
declare const settings: Json;
export default settings;
