import { chromium } from "@playwright/test";

export const launchOptions = { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] };

export const launch = () => chromium.launch(launchOptions);
