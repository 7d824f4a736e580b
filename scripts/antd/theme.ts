import { theme, type ThemeConfig } from 'antd';

type Tokens = NonNullable<ThemeConfig['token']>;

/** antd would derive its own shades from a seed colour. These are exact, as they must meet AA. */
const themeOf = (base: typeof theme.defaultAlgorithm, colours: Tokens): ThemeConfig => ({
  algorithm: (seed) => ({
    ...base(seed),
    ...colours,
    colorLink: colours.colorPrimary ?? '',
    colorLinkHover: colours.colorPrimaryHover ?? '',
    colorLinkActive: colours.colorPrimaryActive ?? '',
  }),
  token: {
    fontFamily: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', sans-serif",
    fontSize: 16,
    controlHeight: 44,
    borderRadius: 8,
    motion: false,
    colorTextLightSolid: colours.colorTextLightSolid,
    linkDecoration: 'underline',
    linkHoverDecoration: 'underline',
    linkFocusDecoration: 'underline',
  },
  components: { Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none' } },
  hashed: false,
  cssVar: { key: 'theme' },
});

export const LIGHT = themeOf(theme.defaultAlgorithm, {
  colorText: '#172033',
  colorTextSecondary: '#515c70',
  colorTextLightSolid: '#ffffff',
  colorBgLayout: '#f3f5f9',
  colorBgContainer: '#ffffff',
  colorBorder: '#7b8598',
  colorBorderSecondary: '#dce1ea',
  colorPrimary: '#1d4ed8',
  colorPrimaryHover: '#1a43b8',
  colorPrimaryActive: '#173a9e',
  colorPrimaryBg: '#eaf0ff',
  colorSuccess: '#13713a',
  colorSuccessBg: '#e4f6ea',
  colorWarning: '#8f4b00',
  colorWarningBg: '#fff6e0',
  colorError: '#b91c1c',
  colorErrorHover: '#991b1b',
  colorErrorActive: '#7f1d1d',
});

export const DARK = themeOf(theme.darkAlgorithm, {
  colorText: '#e7ebf3',
  colorTextSecondary: '#a8b2c4',
  colorTextLightSolid: '#0b1220',
  colorBgLayout: '#0e131c',
  colorBgContainer: '#171e2b',
  colorBorder: '#7b8598',
  colorBorderSecondary: '#2d3748',
  colorPrimary: '#8fb2ff',
  colorPrimaryHover: '#aec7ff',
  colorPrimaryActive: '#c7d8ff',
  colorPrimaryBg: '#1e2d50',
  colorSuccess: '#6ed796',
  colorSuccessBg: '#15301f',
  colorWarning: '#f5c26b',
  colorWarningBg: '#33270f',
  colorError: '#ff9b9b',
  colorErrorHover: '#ffb8b8',
  colorErrorActive: '#ffd0d0',
});
