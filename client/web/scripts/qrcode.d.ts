// The system's QR encoder, which the build makes a module of.
export default function qrcode(version: 0, correction: "L"): {
  addData(text: string): void;
  make(): void;
  getModuleCount(): number;
  isDark(row: number, column: number): boolean;
};
