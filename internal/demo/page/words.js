import { settings } from "./state.js";

const english = {
  guild: "Algorithm study",
  topic: "The real bot, in a stand-in for Discord. Nothing leaves this computer.",
  textChannels: "Text channels",
  forum: "Forum",
  directMessages: "Direct messages",
  user: "User",
  language: "Language",
  theme: "Theme",
  dark: "Dark",
  light: "Light",
  menu: "Channels and settings",
  welcome: (name) => `Welcome to #${name}!`,
  hint: "Pick an example below, or type / to see the commands.",
  examples: "Examples",
  commands: "Commands",
  message: "Message",
  placeholder: "Type / for commands",
  attach: "Attach a file",
  send: "Send",
  cancel: "Cancel",
  submit: "Submit",
  yes: "True",
  no: "False",
  choose: "Make a selection",
  notOffered: (text) => `“${text}” is not one of the choices.`,
  app: "APP",
  apps: "Apps",
  used: (user, command) => [user, " used ", command],
  thinking: (name) => `${name} is thinking…`,
  edited: "(edited)",
  private: "Only you can see this",
  spoiler: "Spoiler",
  openThread: "View thread ›",
  unknown: "unknown",
  noResponse: "The application did not respond",
  offline: "The demo is not running. Waiting for it to come back…",
};

const korean = {
  guild: "알고리즘 스터디",
  topic: "디스코드를 흉내 낸 화면에서 실제 봇이 동작해요. 어떤 내용도 이 컴퓨터 밖으로 나가지 않아요.",
  textChannels: "채팅 채널",
  forum: "포럼",
  directMessages: "다이렉트 메시지",
  user: "사용자",
  language: "언어",
  theme: "테마",
  dark: "어둡게",
  light: "밝게",
  menu: "채널 및 설정",
  welcome: (name) => `#${name}에 오신 걸 환영해요!`,
  hint: "아래에서 예제를 고르거나, /를 입력해 명령어를 살펴보세요.",
  examples: "예제",
  commands: "명령어",
  message: "메시지",
  placeholder: "/를 입력해 명령어 보기",
  attach: "파일 첨부",
  send: "보내기",
  cancel: "취소",
  submit: "전송",
  yes: "예",
  no: "아니요",
  choose: "선택하기",
  notOffered: (text) => `선택할 수 없는 값이에요: ${text}`,
  app: "앱",
  apps: "앱",
  used: (user, command) => [user, " 님이 ", command, " 사용"],
  thinking: (name) => `${name} 님이 생각하고 있어요…`,
  edited: "(수정됨)",
  private: "이 메시지는 본인만 볼 수 있어요",
  spoiler: "스포일러",
  openThread: "스레드 보기 ›",
  unknown: "알 수 없음",
  noResponse: "애플리케이션이 응답하지 않았어요",
  offline: "데모가 실행 중이 아니에요. 다시 연결되기를 기다리고 있어요…",
};

/** The page's own words, in the user's language. */
export const words = () => (settings.locale === "ko" ? korean : english);

/** The name or description of a command, an option or a choice, as the bot translated it. */
export const localised = (item, field) => item[`${field}_localizations`]?.[settings.locale] ?? item[field];

/** Every name of a command, an option or a choice, in lower case. */
export const spellings = ({ name, name_localizations = {} }) =>
  [name, ...Object.values(name_localizations)].map((spelling) => spelling.toLowerCase());

export const errorText = (outcome) => (outcome.noResponse ? words().noResponse : outcome.error);
