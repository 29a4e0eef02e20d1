#include "app/document/job.h"

#include "core/io/error.h"

#include <gtest/gtest.h>

#include <QEventLoop>
#include <QSemaphore>
#include <QThread>

namespace feelbench::testing {
namespace {

class JobTest : public ::testing::Test {
protected:
    /// Returns once the work has begun. It goes on until it is cancelled, and a little longer.
    void start_endless(Job& on) {
        const auto work = [this](JobControl& control) {
            busy = true;
            begun.release();
            while (control.report(0.5))
                QThread::msleep(1);
            QThread::msleep(20);
            busy = false;
            return -1;
        };
        on.start(work, keep);
        begun.acquire();
    }

    void start_returning(int value) {
        job.start([this, value](JobControl&) { return busy ? 0 : value; }, keep);
    }

    std::vector<int> delivered;
    const std::function<void(int)> keep = [this](int result) { delivered.push_back(result); };
    std::atomic<bool> busy = false;
    QSemaphore begun;
    QEventLoop loop;
    Job job;
};

TEST_F(JobTest, OnlyTheLatestWorkIsDeliveredAndItWaitsForTheCancelled) {
    start_endless(job);
    start_returning(2);
    start_returning(3);
    job.wait();
    loop.processEvents();
    EXPECT_EQ(delivered, std::vector{3});
    EXPECT_FALSE(job.running());
}

TEST_F(JobTest, ReportsProgressAndDeliversNothingOnceCancelled) {
    QObject::connect(&job, &Job::progressed, &loop, [this](double done) {
        if (done == 0.5)
            loop.quit();
    });
    start_endless(job);
    loop.exec();
    job.cancel();
    EXPECT_FALSE(job.running());
    job.wait();
    loop.processEvents();
    EXPECT_FALSE(busy);
    EXPECT_TRUE(delivered.empty());
}

TEST_F(JobTest, ADeliveryMayStartItAgainAndAFailureEndsIt) {
    QString failure;
    QObject::connect(&job, &Job::failed, &loop, [&](const QString& message) { failure = message; });
    QObject::connect(&job, &Job::running_changed, &loop, [this](bool running) {
        if (!running)
            loop.quit();
    });
    job.start([](JobControl&) { return 1; },
              [this](int) { job.start([](JobControl&) -> int { throw Error("too bad"); }, keep); });
    loop.exec();
    EXPECT_EQ(failure, "too bad");
    EXPECT_TRUE(delivered.empty());
}

TEST_F(JobTest, ItsEndStopsItsWork) {
    {
        Job short_lived;
        start_endless(short_lived);
    }
    EXPECT_FALSE(busy);
}

} // namespace
} // namespace feelbench::testing
