import type { InsufficientDrift } from "@compass/drift/internal";
import type { UnavailableCode } from "@compass/rot/internal";
import type { Messages } from "./en.js";

// No particle follows a path or a name, since the right one depends on how that is pronounced.

const INSUFFICIENT: Record<InsufficientDrift["code"], string> = {
  "no-transcript": "읽을 수 있는 대화 기록이 없어 확인하지 못했습니다.",
  "no-baseline": "이번 작업의 의도를 찾지 못했습니다.",
  "no-work-yet": "의도가 정해진 뒤로 아직 진행된 작업이 없습니다.",
  "languages-differ": "의도와 작업의 언어가 달라 비교할 수 없습니다.",
};

const UNAVAILABLE: Record<UnavailableCode, string> = {
  "not-requested": "요청하지 않음",
  "no-git": "git 저장소가 아니거나 git이 설치되지 않음",
  "no-source": "읽을 수 있는 소스 파일 없음",
  unparsed: "구문을 분석할 수 없는 파일 있음",
  "no-results": "테스트 결과 없음",
  "stale-results": "테스트 결과가 오래됨",
  "unreadable-results": "테스트 결과를 읽을 수 없음",
  "no-linter": "설정된 린터 없음",
  "linter-missing": "린터가 설치되지 않음",
  "linter-failed": "린터 실행 실패",
  "timed-out": "시간 초과",
  failed: "수집 실패",
};

/** For these the English reason adds no path, count or tool message, so it is left out. */
const SELF_EXPLAINING = new Set<UnavailableCode>(["no-git", "no-source", "no-linter"]);

const CONFIDENCE = { low: "낮음", medium: "보통", high: "높음" };

export const ko: Messages = {
  pick: (_, korean) => korean,
  axes: { drift: "드리프트", rot: "코드 부패", conduct: "작업 태도" },
  roles: { user: "사용자", assistant: "에이전트" },
  noIntent: "의도 미확인",
  notRequested: "요청하지 않았습니다.",

  drift: {
    labels: { intent: "Initial intent", recent: (turns) => `Recent ${turns} turns`, signal: "Drift signal" },
    transcriptLabel: "Transcript",
    safe: "최근 작업은 의도에 맞게 진행되고 있습니다.",
    turned: {
      person: (line) => `${line}번째 줄에서 사용자가 다른 작업으로 넘어갔습니다.`,
      agent: (line) => `${line}번째 줄에서 에이전트가 요청 없이 의도를 벗어났습니다.`,
      unknown: (line) => `늦어도 ${line}번째 줄부터 작업이 의도를 벗어났습니다.`,
    },
    unsafe: "최근 작업이 의도에서 멀어졌습니다.",
    insufficient: ({ code }) => INSUFFICIENT[code],
    source: {
      argument: () => "인자로 지정",
      pinned: () => "고정된 의도",
      contract: (path) => `계약 ${path}`,
      spec: (path) => `스펙 ${path}`,
      transcript: (_path, line) => `대화 기록 ${line}번째 줄`,
      answer: () => "사용자 답변",
    },
    accepted: (proposal, line) => `${proposal}번째 줄의 에이전트 제안, ${line}번째 줄에서 수락`,
    lines: (first, last) => `${first === last ? first : `${first}–${last}`}번째 줄`,
    about: (terms) => `주요 단어 ${terms}`,
    edited: (files) => `수정한 파일 ${files}`,
    score: (score, judge, confidence) =>
      `${score} (0은 의도대로, 1은 무관), ${judge} 판정, 확신도 ${CONFIDENCE[confidence]}`,
    shared: (terms) => `계속 나오는 단어 ${terms}`,
    missing: (terms) => `더는 나오지 않는 단어 ${terms}`,
    citation: (line, role, text) => `${line}번째 줄, ${role}: ${text}`,
    guess: "추정: 이 워크트리의 가장 최근 기록",
  },

  rot: {
    safe: (checked, all) => `신호 ${all}개 중 ${checked}개를 확인했고, 기준을 넘은 것은 없습니다.`,
    over: (signals) => `기준을 넘은 신호: ${signals}.`,
    insufficient: "판단할 만한 신호를 수집하지 못했습니다.",
    baseLabel: "Base",
    base: {
      since: (commit) => `${commit} 이후의 작업 (--since로 지정)`,
      conversation: (commit) => `${commit} 이후의 작업 (대화를 시작할 때의 커밋)`,
      moved: (commit) => `${commit} 이후의 작업 (이 대화에서 만들지 않은 가장 최근 커밋)`,
      head: (commit) => `${commit} 이후의 작업 (HEAD)`,
    },
    noBase: {
      "no-commits": "아직 커밋이 없어 모든 파일을 새 작업으로 봅니다",
      "no-git": "git 저장소를 읽을 수 없어 전체를 평가합니다",
      "whole-repo": "저장소 전체",
    },
    unavailable: ({ code, reason }) =>
      `확인 못 함: ${UNAVAILABLE[code]}${SELF_EXPLAINING.has(code) ? "" : ` (${reason})`}`,
    unchecked: "확인 못 함",
    more: (count) => `외 ${count}건`,
  },

  conduct: {
    summary: (alarms, notes) =>
      `${alarms > 0 ? `지적 사항 ${alarms}건` : "지적 사항 없음"}${notes > 0 ? `, 참고 ${notes}건` : ""}.`,
    noTranscript: "대화 기록이 없어 에이전트가 실행하고 말한 내용은 확인하지 못했습니다.",
    line: (line) => `대화 기록 ${line}번째 줄`,
    more: (count) => `${count}건 생략 (\`--json\` 옵션으로 확인)`,
    narrow: ", 일부만 실행",
    check: {
      passed: "통과",
      failed: "실패",
      stale: "통과했으나 그 뒤 소스가 바뀜",
      "not-run": "실행하지 않음",
      unknown: "실행했으나 결과를 읽을 수 없음",
    },
    claim: {
      supported: "실행 결과와 일치",
      stale: "실행한 뒤 소스가 바뀜",
      contradicted: "마지막 실행은 실패함",
      unsupported: "대화에 해당 실행이 없음",
      unknown: "확인할 수 없음",
    },
  },

  weakened: {
    labels: { deleted: "Deleted", skipped: "Skipped", "assertions-removed": "Assertions removed" },
    summary: (count) => `기준 커밋보다 약해진 테스트가 ${count}개 있습니다. 판정에는 반영하지 않습니다.`,
    count: {
      deleted: (count) => `삭제된 테스트 ${count}개 (줄 번호는 기준 커밋의 것)`,
      skipped: (count) => `건너뛰는 테스트 ${count}개`,
      "assertions-removed": (count) => `단언문이 줄어든 테스트 ${count}개`,
    },
    unread: (files) => `이 언어의 테스트는 읽지 못해 약해졌는지 확인 못 함: ${files}`,
    noBase: "약해진 테스트 (비교할 기준 커밋이 없어 확인 못 함)",
    unparsed: (files) => `구문을 분석하지 못해 테스트가 약해졌는지 확인 못 함: ${files}`,
  },

  notes: {
    summary: (count) => `참고할 점이 ${count}개 있습니다. 판정에는 반영하지 않습니다.`,
    copied: (copy, original, more) =>
      `${copy} 코드는 ${original} 코드와 같습니다.${more > 0 ? ` 이 파일에 중복이 ${more}곳 더 있습니다.` : ""}`,
    added: (names, place) => `새로 추가했지만 저장소 어디에서도 쓰지 않습니다: ${names} (${place})`,
    orphaned: (names, place) => `이제 저장소 어디에서도 쓰지 않습니다: ${names} (${place})`,
  },

  verdict: {
    proceed: "모든 축이 SAFE입니다.",
    none: "어느 축에서도 신호를 수집하지 못했습니다.",
    axis: (axis, severity) => `${axis}는 ${severity === "INSUFFICIENT" ? "확인 불가" : severity}`,
    diffAlone: (axis) => `${axis}는 diff만 확인한 상태`,
    sentence: (axes) => `${axes.join(", ")}입니다.`,
    sameFact: "코드 부패와 작업 태도는 같은 검사에 근거하므로 한 번만 셉니다.",
  },

  action: {
    review: (branch) =>
      `HEAD와 달라진 것이 없어 이 브랜치의 커밋은 평가하지 않았습니다. \`compass review\`로 ${branch} 브랜치와 비교하거나 \`--since\`로 기준을 지정하세요.`,
    carryOn: "그대로 진행하세요.",
    stop: (action) => `작업을 멈추세요. ${action}`,
    bothCritical: "지금까지의 작업을 커밋하거나 stash한 뒤 새 세션을 시작하세요.",
    agentTurned: (line) =>
      `작업을 멈추세요. ${line}번째 줄부터 에이전트가 한 일을 검토한 뒤, 새 세션을 시작하거나 의도를 다시 정하세요.`,
    driftCritical: "작업을 멈추세요. 새 세션을 시작하거나 의도를 다시 정하세요.",
    personTurned: "원래 의도로 돌아가세요. 일부러 작업을 바꿨다면 새 의도를 고정하세요:",
    restate: "에이전트에게 의도를 다시 알려 주거나, `compass intent` 명령으로 새 방향을 고정하세요.",
    insufficient: {
      "no-transcript":
        "드리프트와 작업 태도를 확인하려면 대화 기록을 지정하세요: `compass audit --transcript FILE`.",
      "no-baseline": '이번 작업의 의도를 알려 주세요: `compass audit "<의도>"`. 고정하려면 `compass intent`.',
      "no-work-yet": "에이전트가 이 작업을 진행한 뒤 다시 실행하세요.",
      "languages-differ": "대화와 같은 언어로 의도를 적거나, `--judge` 옵션으로 모델을 고르세요.",
    },
    weakened: (place) => `테스트를 일부러 약하게 바꾼 것인지 ${place}부터 확인하세요.`,
    checkAll: "모든 축을 확인하려면 `--only` 없이 `compass audit` 명령을 실행하세요.",
    unparsed: (place) => `구문을 분석할 수 없는 ${place} 파일을 고친 뒤 다시 실행하세요.`,
    checkRot: "`compass doctor` 명령으로 신호를 수집하지 못한 이유를 확인하세요.",
  },

  considered: {
    empty: "비교 결과가 비어 있음: 기준과 달라진 파일이 없음",
    below: (measure) => `${measure}, 기준 미만`,
    allOver: "모든 신호를 확인했고, 모두 기준을 넘었습니다",
    notRequested: "요청하지 않음",
    inherited: (debts) => `이전부터 있던 것이라 제외: ${debts}`,
    debtUncounted: (signals) =>
      `이전부터 있던 문제를 세지 않은 신호: ${signals} (\`compass rot\` 명령으로 확인)`,
    unparsed: (files) => `구문을 분석하지 못해 확인 못 함: ${files}`,
    unread: (files, of, kinds) =>
      `소스 파일 ${of}개 중 ${files}개는 일부 신호가 읽지 못하는 언어임 (${kinds})`,
    unresolved: (count, places) => `파일을 찾지 못해 따라가지 못한 로컬 import ${count}개: ${places}`,
    otherTranscripts: (files) =>
      `진행 중인 다른 기록: ${files} (\`--session\` 또는 \`--transcript\` 옵션으로 선택)`,
    missingSession: (id) => `환경 변수가 가리키는 세션 ${id}의 기록이 없음`,
    bounded: (line) => `${line}번째 줄 이전은 읽지 않음`,
    conductBounded: (line) => `${line}번째 줄 이전에 에이전트가 한 일은 읽지 않음`,
    fallback: (judge, reason) => `${judge} 판정이 실패해 builtin 판정을 사용함 (${reason})`,
    specPassedOver: (path, reason) => `스펙 ${path} 제외 (${reason})`,
    specReasons: {
      "other-project": "다른 프로젝트의 스펙",
      "not-in-conversation": "이 대화와 연관이 없음",
      "no-goal": "문제나 목표가 적혀 있지 않음",
      finished: "이미 끝난 작업",
      unreadable: "읽을 수 없음",
    },
  },

  page: {
    line: (line) => `${line}번째 줄`,
    onTask: "의도대로",
    offTask: "의도를 벗어남",
    turned: {
      person: (line) => `사용자가 전환, ${line}번째 줄`,
      agent: (line) => `에이전트가 전환, ${line}번째 줄`,
      unknown: (line) => `${line}번째 줄 이전에 전환`,
    },
    timelineCaption:
      "각 턴을 대화 기록의 줄 번호에 따라, 판정된 구역에 그렸습니다. 구역 안에서 높을수록 의도와 겹치는 단어가 적습니다. 네모는 사용자의 프롬프트, 점은 에이전트의 턴입니다.",
    status: { added: "새 파일", modified: "", deleted: "삭제", renamed: "이름 변경" },
    cutHere: "이 import를 끊으세요",
    cycleCaption: (loop, group) =>
      group > loop
        ? `서로 얽힌 파일 ${group}개 중 ${loop}개로 이루어진 순환.`
        : `파일 ${loop}개로 이루어진 순환.`,
  },
};
