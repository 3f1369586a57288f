export { userAgent } from "@crossexamine/supervisor/plugins";
