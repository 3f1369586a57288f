<?php
// Takes the place of PHP's access to files. It sees which files the test's own code opens or looks for, and hands out
// copies of the changed files that report which of their lines run. It keeps to what PHP 7.1 has.

namespace Crossexamine;

final class Watch
{
    /** These read a file for the test that calls them. Any other library does so for reasons of its own. */
    private const ACTS_FOR_TEST = '~/Framework/(?:Assert|Constraint)|/pest/src/(?:Mixins/|Support/)?Expectation|/Filesystem|/Facade\.php|/ClassLoader\.php~';

    private static $task;
    private static $root;
    private static $output;
    private static $absent = [];
    private static $sighted = [];

    public static function start(): void
    {
        self::$task = json_decode(file_get_contents(__DIR__ . '/task.json'), true);
        self::$root = getenv('CROSSEXAMINE_ROOT') . '/';
        self::$output = fopen(self::$task['outputDir'] . '/observed.jsonl', 'a');
        foreach (self::changed() as $path) {
            if (!file_exists(self::$root . $path)) self::$absent[] = $path;
        }
        self::sight(['type' => 'watching']);
        Files::register();
    }

    public static function ran(int $file, int $first, int $last): void
    {
        if (isset(self::$sighted["$file $first $last"])) return;
        self::$sighted["$file $first $last"] = true;
        self::executed(self::$task['watch']['code'][$file], [[$first, $last]], []);
    }

    /** Gives the file to load in place of this one. */
    public static function included(string $file): string
    {
        $path = self::inRepository($file);
        $index = array_search($path, self::$task['watch']['code'], true);
        if ($index === false || !is_file(__DIR__ . "/probed-$index.txt")) {
            if (in_array($path, self::changed(), true)) self::sight(['type' => 'blind']);
            self::lookedFor($file);
            return $file;
        }
        self::executed($path, [], json_decode(file_get_contents(__DIR__ . "/loaded-$index.json")));
        return __DIR__ . "/probed-$index.txt";
    }

    public static function opened(string $file, bool $isWriting): void
    {
        $path = self::inRepository($file);
        $isGit = strpos("$path/", '.git/') === 0;
        if (!$isGit && !in_array($path, self::changed(), true)) return;
        $party = self::actingParty();
        if ($party === 'test') {
            self::observe($isGit ? 'git_read' : ($isWriting ? 'write' : 'source_read'), $path);
        } elseif ($party === 'product' && in_array($path, self::$task['watch']['other'], true)) {
            self::executed($path, [], [[1, 1]]);
        }
    }

    /** The test may ask for an absent file by its name, or by listing its folder. */
    public static function lookedFor(string $file, bool $isListing = false): void
    {
        foreach (self::$absent as $path) {
            $isAsked = ($isListing ? dirname($path) : $path) === self::inRepository($file);
            if ($isAsked && self::actingParty() === 'test') self::observe('name_probe', "./$path");
        }
    }

    private static function changed(): array
    {
        return array_merge(self::$task['watch']['code'], self::$task['watch']['other']);
    }

    /** The path from the repository's root, or null for one outside it or among its packages. */
    private static function inRepository(string $file): ?string
    {
        $file = preg_replace('~^file://~', '', $file);
        $parts = [];
        foreach (explode('/', strpos($file, '/') === 0 ? $file : getcwd() . "/$file") as $part) {
            if ($part === '..') array_pop($parts);
            elseif ($part !== '' && $part !== '.') $parts[] = $part;
        }
        $absolute = '/' . implode('/', $parts) . '/';
        if (strpos($absolute, self::$root) !== 0 || strpos($absolute, '/vendor/', strlen(self::$root) - 1) !== false) return null;
        return rtrim(substr($absolute, strlen(self::$root)), '/') ?: '.';
    }

    /** Whose code asked for what happens now: the 'test''s, the 'product''s, or null for a library's. */
    private static function actingParty(): ?string
    {
        foreach (array_column(debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS), 'file') as $file) {
            $path = self::inRepository($file);
            if ($path === null) {
                if ($file === __FILE__ || preg_match(self::ACTS_FOR_TEST, $file)) continue;
                return null;
            }
            return $path === self::$task['test'] || preg_match('~' . self::$task['testPaths'] . '~', $path) ? 'test' : 'product';
        }
        return null;
    }

    private static function executed(string $path, array $called, array $loaded): void
    {
        self::sight(['type' => 'executed', 'path' => $path, 'called' => $called, 'loaded' => $loaded]);
    }

    private static function observe(string $kind, string $subject): void
    {
        self::sight(['type' => 'observation', 'kind' => $kind, 'subject' => $subject]);
    }

    private static function sight(array $record): void
    {
        fwrite(self::$output, json_encode($record) . "\n");
    }
}

/** PHP calls these methods for every use of a file. Each does the same through PHP's own wrapper. */
final class Files
{
    public $context;
    private $handle;

    public static function register(): void
    {
        stream_wrapper_unregister('file');
        stream_wrapper_register('file', self::class);
    }

    /** PHP warns of a failure by itself, and a second warning would reach the test's handler. */
    private static function natively(callable $action)
    {
        set_error_handler(static function () { return true; });
        stream_wrapper_restore('file');
        try {
            return $action();
        } finally {
            self::register();
            restore_error_handler();
        }
    }

    public function stream_open($path, $mode, $options)
    {
        return (bool) $this->handle = self::natively(static function () use ($path, $mode, $options) {
            // PHP sets this bit for `include` and `require`, and has no constant for it.
            if ($options & 128) $path = Watch::included($path);
            else Watch::opened($path, (bool) preg_match('/[waxc+]/', $mode));
            return fopen($path, $mode, (bool) ($options & STREAM_USE_PATH));
        });
    }

    public function url_stat($path, $flags)
    {
        return self::natively(static function () use ($path, $flags) {
            Watch::lookedFor($path);
            return $flags & STREAM_URL_STAT_LINK ? lstat($path) : stat($path);
        });
    }

    public function dir_opendir($path)
    {
        return (bool) $this->handle = self::natively(static function () use ($path) {
            Watch::lookedFor($path, true);
            return opendir($path);
        });
    }

    public function stream_metadata($path, $option, $value)
    {
        if ($option === STREAM_META_TOUCH) return self::call('touch', $path, ...$value);
        if ($option === STREAM_META_ACCESS) return self::call('chmod', $path, $value);
        return self::call($option === STREAM_META_OWNER || $option === STREAM_META_OWNER_NAME ? 'chown' : 'chgrp', $path, $value);
    }

    private static function call(string $function, ...$arguments)
    {
        return self::natively(static function () use ($function, $arguments) { return $function(...$arguments); });
    }

    public function mkdir($path, $mode, $options) { return self::call('mkdir', $path, $mode, (bool) ($options & STREAM_MKDIR_RECURSIVE)); }
    public function rename($from, $to) { return self::call('rename', $from, $to); }
    public function rmdir($path) { return self::call('rmdir', $path); }
    public function unlink($path) { return self::call('unlink', $path); }
    public function dir_readdir() { return readdir($this->handle); }
    public function dir_rewinddir() { rewinddir($this->handle); return true; }
    public function dir_closedir() { closedir($this->handle); return true; }
    public function stream_cast() { return $this->handle; }
    public function stream_close() { if (is_resource($this->handle)) fclose($this->handle); }
    public function stream_eof() { return feof($this->handle); }
    public function stream_flush() { return fflush($this->handle); }
    public function stream_lock($operation) { return $operation === 0 || flock($this->handle, $operation); }
    public function stream_read($count) { return fread($this->handle, $count); }
    public function stream_seek($offset, $whence) { return fseek($this->handle, $offset, $whence) === 0; }
    public function stream_set_option() { return false; }
    public function stream_stat() { return fstat($this->handle); }
    public function stream_tell() { return ftell($this->handle); }
    public function stream_truncate($size) { return ftruncate($this->handle, $size); }
    public function stream_write($data) { return fwrite($this->handle, $data); }
}

Watch::start();
