import { describe, expect, test } from "vitest";
import { goalOf } from "./goal.js";
import { outlineOf } from "./outline.js";

const goal = (markdown, name = "001-cart-coupons") => goalOf(outlineOf(markdown), name);

const specKit = (title, input, story, journey) => `# Feature Specification: ${title}

**Feature Branch**: \`001-cart-coupons\`  
**Created**: 2026-03-01  
**Status**: Draft  
**Input**: User description: "${input}"

## User Scenarios & Testing *(mandatory)*

<!--
  Put the stories in order.

  ## Goal
  Not this one.
-->

### User Story 1 - ${story} (Priority: P1)

${journey}

**Why this priority**: [Say why]

**Acceptance Scenarios**:

1. **Given** [a state], **When** [an action], **Then** [a result]
`;

describe("layouts", () => {
  test("a design gives its title, problem and concept", () => {
    const markdown = `# Cart coupons\n\n**Date:** 2026-03-01\n\n## §1. Problem & Motivation\n\nShoppers cannot
use [coupons](https://example.com) in \`cart.ts\`.\n\n## §2. Concept\n\nOne *code* for each order.\n\n## §3. Storage\n\nA table.`;
    expect(goal(markdown)).toBe(
      "Cart coupons. Shoppers cannot use coupons in cart.ts. One code for each order.",
    );
  });

  test("Spec Kit gives the whole of its Input line", () => {
    const markdown = specKit(
      "Coupons",
      "Take coupons.\nRules: one for each order",
      "Pay less",
      "I type a code.",
    );
    expect(goal(markdown)).toBe("Coupons. Take coupons. Rules: one for each order.");
  });

  test("Spec Kit without an input gives its first story", () => {
    const second = "\n### User Story 2 - Report (Priority: P2)\n\nAn owner sees the totals.\n";
    expect(goal(specKit("Coupons", "$ARGUMENTS", "Pay less", "A shopper types a code.") + second)).toBe(
      "Coupons. A shopper types a code.",
    );
  });

  test("OpenSpec gives why and what changes, under the change's name", () => {
    const markdown = `# Proposal\n\n## Why\n\nNo discounts.\n\n## What Changes\n\n- Add codes\n- **BREAKING** Drop sales\n\n## Impact\n\nNone`;
    expect(goal(markdown, "add-coupons")).toBe("add coupons. No discounts. Add codes. BREAKING Drop sales.");
  });

  test("Kiro gives its introduction, under the spec's name", () => {
    const markdown = `# Requirements Document\n\n## Introduction\n\nCarts take coupons.\n\n## Glossary\n\n- **Cart**: a list`;
    expect(goal(markdown, "cart-coupons")).toBe("cart coupons. Carts take coupons.");
  });

  test("a Korean design is read, also with its letters decomposed", () => {
    const markdown =
      "# 쿠폰 설계\n\n## 1. 문제 정의\n\n쿠폰을 쓸 수 없다.\n\n## 2. 목표와 범위\n\n쿠폰을 적용한다.";
    expect(goal(markdown.normalize("NFD"))).toBe("쿠폰 설계. 쿠폰을 쓸 수 없다. 쿠폰을 적용한다.");
  });
});

test.each([
  "## PROBLEM\n",
  "## 1) problem statement\n",
  "## 1.2 The Problem:\n",
  "## § 1 — Motivation\n",
  "## II. Goals and Non-Goals\n",
  "## 🎯 **Goal** ##\n",
  "## Why?\n",
  "## Why this change\n",
  "## Problem to solve\n",
  "## Overview\n",
  "## 배경 (Background)\n",
  "### Purpose\n",
  "Problem\n-------\n",
  "**Problem**\n",
  "**1. Problem:**\n\n",
  "**Goal:** ",
  "**Goal**: ",
  "**Goal** — ",
  "- **Goal**: ",
  "> **Goal:** ",
  "Goal: ",
  "## Problem\n\n### Today\n",
  "## Problem\n\n<!-- Say what hurts. -->\n",
  "## Problem\n\n```\nstack trace\n```\n\n| a | b |\n|---|---|\n\n",
])("%j introduces a goal", (heading) => {
  expect(goal(`# Coupons\n\n${heading}Carts take no coupons.\n\n## Design\n\nA table.`)).toBe(
    "Coupons. Carts take no coupons.",
  );
});

test.each([
  ["no such section", "# Coupons\n\n## Tasks\n\n- Add a table"],
  ["a title that only starts like one", "# Goal tracker\n\nSome notes."],
  ["an empty section", "## Problem\n\n## Design\n\nA table."],
  ["only a comment", "## Why\n\n<!-- Say why.\n\nAt length. -->\n\n## What Changes\n\n<!-- List it. -->"],
  ["a heading in a comment", "<!--\n## Goal\n\nDelete it all.\n-->"],
  ["a heading in a code fence", "~~~md\n## Goal\n\nDelete it all.\n~~~"],
  ["only non-goals", "## Goals\n\n### Non-goals\n\nGift cards."],
  ["placeholders", "## Problem\n\n[Describe it]\n\n{{ goal }}\n\n<what hurts>\n\n_TBD_\n\nTODO: write this"],
  [
    "a story's skeleton",
    "### Requirement 1\n\n**User Story:** As a [role], I want [feature], so that [benefit]",
  ],
  ["Spec Kit's bare template", specKit("[FEATURE NAME]", "$ARGUMENTS", "[Brief Title]", "[Describe it]")],
  ["a label over a blank", "## Goals\n\n- **Primary:** [say what]\n- 미정"],
  ["lists nested without end", `${"- ".repeat(15_000)}x`],
  ["a label deep in the design", "## Storage\n\n**Why:** it is fast."],
  ["the input of a function", "# Parser\n\n**Input**: a list of lines"],
])("a spec with %s has no goal", (_, markdown) => {
  expect(goal(markdown)).toBeUndefined();
});

test("front matter gives the title and is no heading", () => {
  expect(goal('---\ntitle: "Coupons"\ntags: [cart]\n---\n# Problem\n\nNo discounts.')).toBe(
    "Coupons. No discounts.",
  );
});

test("a problem beats a background, and an overview beats a component's purpose", () => {
  expect(goal("# A\n## Background\nHistory.\n## Problem\nNo discounts.")).toBe("A. No discounts.");
  expect(goal("# A\n## Overview\nCoupons.\n## Parser\n### Purpose\nIt parses.")).toBe("A. Coupons.");
});

test("a goal keeps brackets that are its own, and stops before its non-goals", () => {
  expect(goal("# A\n## Goals\n- [ ] Fix `items[0]` in [id].tsx\n\n**Non-goals:** gift cards")).toBe(
    "A. Fix items[0] in [id].tsx.",
  );
});

test("a long section is cut after a sentence, and holds no secret", () => {
  const sentence = "Shoppers leave the cart when their coupon is refused.";
  expect(goal(`# A\n## Problem\nUse password=hunter2hunter2 here. ${`${sentence} `.repeat(40)}`)).toBe(
    `A. Use password=[redacted] here.${` ${sentence}`.repeat(6)}`,
  );
});

test.each(["\u00A0", "\u3000"])("a heading may have any kind of space after its mark: %j", (space) => {
  expect(goal(`#${space}Coupons\n\n##${space}Goal\n\nOne code for each order.`)).toBe(
    "Coupons. One code for each order.",
  );
});

describe("with headings in another language", () => {
  test.each([
    [
      "# 需求文档\n\n## 简介\n\n购物车支持优惠券。\n\n## 需求\n\n其他的内容在这里。",
      "cart coupons. 购物车支持优惠券。",
    ],
    [
      "# Vorschlag: Gutscheine\n\n**Datum**: heute\n\n## Inhalt\n\n- Warum\n\n## Warum\n\nDer Korb nimmt keine Gutscheine.",
      "Gutscheine. Der Korb nimmt keine Gutscheine.",
    ],
    [
      '# 機能仕様: クーポン\n\n**状態**: 下書き\n**入力**: ユーザー説明: "クーポンを使う"\n\n## シナリオ\n\n買い物客がコードを入力する。',
      "クーポン. クーポンを使う.",
    ],
    [
      "# Купоны\n\n## Сценарии\n\n> Истории идут по порядку.\n\n### История 1\n\nПокупатель вводит код.",
      "cart coupons. Покупатель вводит код.",
    ],
  ])("the goal is found by its shape (%#)", (markdown, expected) => {
    expect(goal(markdown)).toBe(expected);
  });

  test("a template that nobody filled in has none", () => {
    const template =
      '# 功能规范: [名称]\n\n**输入**: 用户描述: "$ARGUMENTS"\n\n### 用户故事 1\n\n[用通俗语言描述这个故事]';
    expect(goal(template)).toBeUndefined();
  });
});

test("takes the list that an opening in another language leads into", () => {
  const text = "# Requisitos\n\n## Introducción\n\nEste módulo tiene dos partes:\n\n- Exportar facturas.\n";
  expect(goalOf(outlineOf(text), "csv")).toBe("csv. Este módulo tiene dos partes: Exportar facturas.");
});
