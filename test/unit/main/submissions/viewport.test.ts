import { coversScreen } from '../../../../main/games/outside/viewport';

const TAG = '<meta name="viewport" content="width=device-width, viewport-fit=cover">';

test.each([
  TAG,
  `<title>a</title><script>1 < 2</script>${TAG}`,
  "<META\ncontent='initial-scale=1;viewport-fit = Cover' NAME=Viewport />",
  '<meta name=viewport content=viewport-fit=cover>',
])('%j covers the screen', (html) => {
  expect(coversScreen(html)).toBe(true);
});

test.each([
  `<!-- ${TAG} -->`,
  `<script>const tag = '${TAG}'</script>`,
  '<meta name="viewport" content="viewport-fit=contain">',
  '<meta name="description" content="viewport-fit=cover">',
])('%j does not', (html) => {
  expect(coversScreen(html)).toBe(false);
});
