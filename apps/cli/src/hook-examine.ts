import { serveExamination } from "@crossexamine/hook/examine";

serveExamination();
